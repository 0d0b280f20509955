#include <map>

#include <gmock/gmock.h>

#include "campaign/state/index.h"
#include "engine/dice.h"

namespace adjutant::testing {
namespace {

struct Thing {
    int id = 0;
    int colour = 0;
    bool operator==(const Thing&) const = default;
};

using Model = std::map<int, int>;

Model modelOf(const SharedList<Thing>& list) {
    Model model;
    for (const Thing& thing : list) {
        EXPECT_TRUE(model.empty() || model.rbegin()->first < thing.id);
        model[thing.id] = thing.colour;
    }
    return model;
}

void changeAtRandom(SharedList<Thing>& list, Model& model, Dice& whims) {
    const Thing thing{whims.roll(400), whims.roll(5)};
    if (const int kind = whims.roll(6); kind == 1) {
        list.eraseIf([&](const Thing& each) { return each.id == thing.id; });
        model.erase(thing.id);
    } else if (Thing* held = kind == 2 ? list.edit(thing.id) : nullptr) {
        model[thing.id] = held->colour = thing.colour;
    } else {
        list.update(thing);
        model[thing.id] = thing.colour;
    }
}

TEST(SharedList, ACopyKeepsWhatItHadAndTheChangesLeadFromItToThePresent) {
    Dice whims(1, "shared lists");
    SharedList<Thing> list;
    Model model;
    for (int round = 0; round < 200; ++round) {
        const SharedList<Thing> before = list;
        Model replayed = model;
        for (int changes = whims.roll(12); changes > 0; --changes) {
            changeAtRandom(list, model, whims);
        }
        ASSERT_EQ(modelOf(before), replayed);
        ASSERT_EQ(modelOf(list), model);
        EXPECT_EQ(list.differsFrom(before), replayed != model);
        int reported = 0;
        list.eachChangeSince(before, [&](const Thing* old, const Thing* now) {
            ++reported;
            EXPECT_EQ(old != nullptr, replayed.erase(either(old, now).id) > 0);
            if (now != nullptr) {
                replayed[now->id] = now->colour;
            }
        });
        ASSERT_EQ(replayed, model);
        EXPECT_LE(reported, 12);
    }
}

TEST(SharedList, AnIndexFindsWhatASearchWouldHoweverOldItIs) {
    Dice whims(1, "indexes");
    SharedList<Thing> list;
    Model model;
    Index<Thing, &Thing::colour> index;
    for (int step = 0; step < 1500; ++step) {
        changeAtRandom(list, model, whims);
        if (whims.roll(200) == 1) {
            index.renew(list);
        }
        const std::set colours{whims.roll(5), whims.roll(5)};
        std::vector<const Thing*> expected;
        for (const Thing& thing : list) {
            if (colours.contains(thing.colour)) {
                expected.push_back(&thing);
            }
        }
        ASSERT_EQ(index.find(list, colours), expected);
    }
}

}  // namespace
}  // namespace adjutant::testing

#include "session/queries/playback.h"

#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class LookingBack : public CampaignTest {
protected:
    void SetUp() override {
        createOnCard("royalist-fire");
        before = viewOf(Session(file).state(), std::nullopt);
        text("do fire unit=Culverin target=Ironsides range=8 --hits 1 --dice 1,1,1 --auto");
        after = viewOf(Session(file).state(), std::nullopt);
    }

    static int strengthIn(const View& view) {
        return std::ranges::find(view.units, "Ironsides", &UnitView::name)->record.value().strength;
    }

    View before;
    View after;
};

TEST_F(LookingBack, GoesBothWaysAndWritesNothing) {
    ASSERT_LT(strengthIn(after), strengthIn(before));
    const std::string bytes = bytesOf(file);
    const std::unique_ptr<Playback> past = std::make_unique<Playback>(Session(file));
    EXPECT_THAT(past->viewAfter(0, std::nullopt).units, IsEmpty());
    EXPECT_EQ(past->summary(), "The start");
    EXPECT_EQ(strengthIn(past->viewAfter(past->last(), std::nullopt)), strengthIn(after));
    EXPECT_THAT(past->summary(), HasSubstr("Culverin"));
    EXPECT_EQ(strengthIn(past->viewAfter(past->last() - 1, std::nullopt)), strengthIn(before));
    EXPECT_EQ(bytesOf(file), bytes);
}

TEST_F(LookingBack, FollowsAFileThatChangesMeanwhile) {
    const std::unique_ptr<Playback> past = std::make_unique<Playback>(Session(file));
    past->viewAfter(1, std::nullopt);
    const int volley = past->last();
    text("undo");
    EXPECT_THAT(refusalOf([&] { past->viewAfter(volley, std::nullopt); }), HasSubstr("There is no action"));
    text("do note text=Instead");
    EXPECT_EQ(strengthIn(past->viewAfter(volley, std::nullopt)), strengthIn(before));
}

}  // namespace
}  // namespace adjutant::testing

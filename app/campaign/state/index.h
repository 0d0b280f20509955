#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "campaign/state/shared_list.h"

namespace adjutant {

/// Finds a list's items by one of their fields without reading them all. It is made from one copy of the list
/// and looks also at what has changed since, so it can be slow for want of renewing, but never wrong.
template <class Item, auto Field>
class Index {
public:
    using Value = std::remove_cvref_t<std::invoke_result_t<decltype(Field), const Item&>>;

    /// In the list's order.
    [[nodiscard]] std::vector<const Item*> find(const SharedList<Item>& list,
                                                const std::set<Value>& values) const {
        std::vector<const Item*> found;
        std::vector<const Item*> outdated;
        list.eachChangeSince(made_->list, [&](const Item* old, const Item* now) {
            if (old != nullptr && values.contains(old->*Field)) {
                outdated.push_back(old);
            }
            if (now != nullptr && values.contains(now->*Field)) {
                found.push_back(now);
            }
        });
        for (const Value& value : values) {
            for (const Item* item : std::ranges::equal_range(made_->sorted, value, {}, Field)) {
                if (!std::ranges::binary_search(outdated, item->id, {}, &Item::id)) {
                    found.push_back(item);
                }
            }
        }
        std::ranges::sort(found, {}, &Item::id);
        return found;
    }

    /// Makes it afresh if much has changed.
    void renew(const SharedList<Item>& list) {
        constexpr int mostChanges = 100;
        int changes = 0;
        // A removal shifts every later item, after which the two lists share no page.
        list.eachChangeSince(
            made_->list, [&](const Item*, const Item* now) { changes += now != nullptr ? 1 : mostChanges; });
        if (changes < mostChanges) {
            return;
        }
        Made made{list};
        for (const Item& item : list) {
            made.sorted.push_back(&item);
        }
        std::ranges::sort(made.sorted, {}, Field);
        made_ = std::make_shared<const Made>(std::move(made));
    }

private:
    struct Made {
        SharedList<Item> list;
        std::vector<const Item*> sorted;
    };

    std::shared_ptr<const Made> made_ = std::make_shared<const Made>();
};

}  // namespace adjutant

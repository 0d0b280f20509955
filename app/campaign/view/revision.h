#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "campaign/view/view.h"

namespace adjutant {

/// A view that is being brought from one state of its campaign to another. A fresh one comes from an empty
/// campaign, so there is one way to make each part of it.
struct Revision {
    View& view;
    const Campaign& before;
    const Campaign& now;
    const Game& game;
    Places stirred = placesStirred(before, now);
};

/// In a list that is sorted by `keyOf`: puts in the item with this key, or takes it out if there is none.
template <class Item, class Key>
void revise(std::vector<Item>& list, const Key& key, std::type_identity_t<std::optional<Item>> item) {
    const auto at = std::ranges::lower_bound(list, key, {}, [](const Item& each) { return keyOf(each); });
    const bool held = at != list.end() && keyOf(*at) == key;
    if (held && item) {
        *at = std::move(*item);
    } else if (held) {
        list.erase(at);
    } else if (item) {
        list.insert(at, std::move(*item));
    }
}

/// Revises each item whose source has changed. `see` gives nothing for one that the viewer does not know.
template <class Item, class Source, class See>
void reviseChanged(std::vector<Item>& list, const SharedList<Source>& before, const SharedList<Source>& now,
                   const See& see) {
    now.eachChangeSince(before, [&](const Source* old, const Source* source) {
        revise(list, keyOf(either(old, source)), source != nullptr ? see(*source) : std::nullopt);
    });
}

}  // namespace adjutant

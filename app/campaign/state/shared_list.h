#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <ranges>
#include <utility>
#include <vector>

namespace adjutant {

template <class Item>
    requires requires(const Item& item) { item.id; }
auto keyOf(const Item& item) {
    return item.id;
}

/// A list, sorted by `keyOf`, whose copies share every item until one of them changes it. So copying a
/// campaign costs next to nothing, and so does finding what differs between two copies.
///
/// A reference that may be written through must not be kept while the list is copied, since the copy would
/// change too.
template <class Item>
class SharedList {
public:
    using Key = decltype(keyOf(std::declval<const Item&>()));

    class Iterator {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t index)
            : list_(list), index_(static_cast<difference_type>(index)) {}

        const Item& operator*() const { return (*list_)[static_cast<std::size_t>(index_)]; }
        const Item* operator->() const { return &**this; }
        const Item& operator[](difference_type steps) const { return *(*this + steps); }
        Iterator& operator+=(difference_type steps) {
            index_ += steps;
            return *this;
        }
        Iterator& operator-=(difference_type steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        friend Iterator operator+(Iterator from, difference_type steps) { return from += steps; }
        friend Iterator operator+(difference_type steps, Iterator from) { return from += steps; }
        friend Iterator operator-(Iterator from, difference_type steps) { return from -= steps; }
        difference_type operator-(const Iterator& other) const { return index_ - other.index_; }
        bool operator==(const Iterator& other) const { return index_ == other.index_; }
        auto operator<=>(const Iterator& other) const { return index_ <=> other.index_; }

    private:
        const SharedList* list_ = nullptr;
        difference_type index_ = 0;
    };

    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    [[nodiscard]] bool empty() const { return pages_.empty(); }
    [[nodiscard]] std::size_t size() const {
        return empty() ? 0 : ((pages_.size() - 1) * pageSize) + pages_.back()->size();
    }
    const Item& operator[](std::size_t index) const { return *slot(index); }
    [[nodiscard]] const Item& front() const { return (*this)[0]; }
    [[nodiscard]] const Item& back() const { return (*this)[size() - 1]; }

    [[nodiscard]] const Item* find(const Key& key) const {
        const std::size_t index = indexFor(key);
        return holds(index, key) ? &(*this)[index] : nullptr;
    }

    /// The item, no longer shared. Null if there is none.
    Item* edit(const Key& key) {
        const std::size_t index = indexFor(key);
        return holds(index, key) ? &editAt(index) : nullptr;
    }

    /// Those that qualify, no longer shared.
    template <class Test>
    std::vector<Item*> editWhere(const Test& qualifies) {
        std::vector<Item*> items;
        for (std::size_t index = 0; index < size(); ++index) {
            if (qualifies((*this)[index])) {
                items.push_back(&editAt(index));
            }
        }
        return items;
    }

    /// Adds it, or replaces the one with its key.
    Item& put(Item item) {
        const std::size_t index = indexFor(keyOf(item));
        if (holds(index, keyOf(item))) {
            return editAt(index) = std::move(item);
        }
        append(std::make_shared<Item>(std::move(item)));
        // From the last page back to its own, each passing its last item on to the page after.
        for (std::size_t page = pages_.size() - 1; page > index / pageSize; --page) {
            Page& later = unshared(pages_[page]);
            std::rotate(later.begin(), later.end() - 1, later.end());
            std::swap(later.front(), unshared(pages_[page - 1]).back());
        }
        Page& own = unshared(pages_[index / pageSize]);
        std::rotate(own.begin() + static_cast<std::ptrdiff_t>(index % pageSize), own.end() - 1, own.end());
        return editAt(index);
    }

    /// The same, but one that is no different stays shared.
    void update(const Item& item) {
        if (const Item* old = find(keyOf(item)); old == nullptr || *old != item) {
            put(item);
        }
    }

    template <class Test>
    void eraseIf(const Test& goes) {
        SharedList kept;
        for (std::size_t index = 0; index < size(); ++index) {
            if (!goes((*this)[index])) {
                kept.append(slot(index));
            }
        }
        if (kept.size() < size()) {
            *this = std::move(kept);
        }
    }

    /// Calls `take(old, now)`, in order, for each item that is not shared with `before`. One that was added
    /// has no `old`, and one that was removed no `now`. The two may yet be equal.
    template <class Take>
    void eachChangeSince(const SharedList& before, const Take& take) const {
        const std::size_t oldSize = before.size();
        const std::size_t newSize = size();
        for (std::size_t old = 0, now = 0; old < oldSize || now < newSize;) {
            const Item* left = old < oldSize ? &before[old] : nullptr;
            const Item* right = now < newSize ? &(*this)[now] : nullptr;
            if (left == right) {
                const bool samePage = old == now && before.pages_[old / pageSize] == pages_[now / pageSize];
                const std::size_t alike = samePage ? pageSize - (now % pageSize) : 1;
                old += alike;
                now += alike;
                continue;
            }
            if (left != nullptr && right != nullptr && keyOf(*left) != keyOf(*right)) {
                (keyOf(*left) < keyOf(*right) ? right : left) = nullptr;
            }
            old += left != nullptr ? 1 : 0;
            now += right != nullptr ? 1 : 0;
            take(left, right);
        }
    }

    /// Whether an item has been added or removed since then, or is no longer `alike` its old self.
    template <class Alike = std::equal_to<>>
    [[nodiscard]] bool differsFrom(const SharedList& before, const Alike& alike = {}) const {
        bool differs = size() != before.size();
        if (!differs) {
            eachChangeSince(before, [&](const Item* old, const Item* now) {
                differs = differs || old == nullptr || now == nullptr || !alike(*old, *now);
            });
        }
        return differs;
    }

private:
    using Slot = std::shared_ptr<Item>;
    using Page = std::vector<Slot>;

    /// Every page but the last is full.
    static constexpr std::size_t pageSize = 64;

    template <class Held>
    static Held& unshared(std::shared_ptr<Held>& held) {
        if (held.use_count() > 1) {
            held = std::make_shared<Held>(*held);
        }
        return *held;
    }

    [[nodiscard]] std::size_t indexFor(const Key& key) const {
        const auto isEarlier = [&](const Item& item) { return keyOf(item) < key; };
        if (empty() || isEarlier(back())) {
            return size();
        }
        return static_cast<std::size_t>(std::ranges::partition_point(*this, isEarlier) - begin());
    }

    [[nodiscard]] bool holds(std::size_t index, const Key& key) const {
        return index < size() && keyOf((*this)[index]) == key;
    }

    [[nodiscard]] const Slot& slot(std::size_t index) const {
        return (*pages_[index / pageSize])[index % pageSize];
    }
    Item& editAt(std::size_t index) { return unshared(unshared(pages_[index / pageSize])[index % pageSize]); }

    void append(Slot item) {
        if (size() % pageSize == 0) {
            pages_.push_back(std::make_shared<Page>());
        }
        unshared(pages_.back()).push_back(std::move(item));
    }

    std::vector<std::shared_ptr<Page>> pages_;
};

/// So that `byId` gives what may be changed from a list that may be.
template <class Item, class Id>
Item* findById(SharedList<Item>& items, Id id) {
    return items.edit(id);
}

/// The item of a change, as it now is if it is still there.
template <class Item>
const Item& either(const Item* old, const Item* now) {
    return now != nullptr ? *now : *old;
}

}  // namespace adjutant

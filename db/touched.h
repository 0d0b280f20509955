#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "campaign/state/map.h"
#include "campaign/state/shared_list.h"
#include "db/journal.h"

namespace adjutant::db {

/// What some changes belong to: a unit for its ratings, a battle for its decks, and so on.
class Touched {
public:
    void add(const std::vector<Change>& changes);
    /// Wherever the units among them stood, before or after.
    void addPlacesOfUnits(const std::vector<Change>& changes);
    /// `table` is that of the thing itself, such as "units".
    void add(const std::string& table, Row key) { keys_[table].insert(std::move(key)); }

    [[nodiscard]] const std::set<Row>& keysOf(const std::string& table) const;
    [[nodiscard]] bool overlaps(const Touched& other) const;

private:
    std::map<std::string, std::set<Row>> keys_;
};

/// Reads the rows of the things of one table: of those that were touched, or with no list of them, of all.
class Selection {
public:
    /// `keys` is how many columns name one of the things.
    Selection(Database& database, const Touched* touched, std::string table, std::size_t keys = 1)
        : database_(database), touched_(touched), table_(std::move(table)), keys_(keys) {}

    /// Reads "COLUMNS FROM TABLE", whose first columns name the thing, in the order of the first `sorted`.
    void each(const std::string& from, int sorted, const std::function<void(Columns&)>& take) const;

    /// Reads the things themselves into their list, and takes out those that are gone.
    template <class Item, class Read>
    void fill(SharedList<Item>& list, const std::string& from, const Read& read) const {
        std::set<typename SharedList<Item>::Key> found;
        each(from, 1, [&](Columns& row) {
            const Item& item = list.put(read(row));
            if (touched_ != nullptr) {
                found.insert(keyOf(item));
            }
        });
        if (touched_ != nullptr && found.size() < touched_->keysOf(table_).size()) {
            list.eraseIf([&](const Item& item) {
                return touched_->keysOf(table_).contains(cellsOf(keyOf(item))) &&
                       !found.contains(keyOf(item));
            });
        }
    }

private:
    template <class Id>
    static Row cellsOf(const Id& id) {
        return {cellOf(id)};
    }
    static Row cellsOf(const std::tuple<SideId, SideId, Spot>& sighting);

    Database& database_;
    const Touched* touched_;
    std::string table_;
    std::size_t keys_;
};

}  // namespace adjutant::db

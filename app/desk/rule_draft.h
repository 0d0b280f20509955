#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/figures.h"
#include "session/queries/odds_report.h"
#include "session/session.h"

namespace adjutant {

/// A rule file that is being written, with no widgets. Its text is all that there is: the grids are read from
/// it, and what is typed in them is written into it.
class RuleDraft {
public:
    struct Mistake {
        /// 0 if it has none.
        int line = 0;
        std::string text;
    };

    explicit RuleDraft(std::string text) { setText(std::move(text)); }

    void setText(std::string text);
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }

    /// "types", "weapons", "traits", and "tables.NAME" for each table.
    [[nodiscard]] std::vector<std::string> grids() const;
    /// Its last row is blank, for a new one.
    [[nodiscard]] Figures grid(const std::string& name) const;
    /// A row whose first cell is blanked is taken out. Refuses what cannot be written.
    void setCell(const std::string& name, std::size_t row, std::size_t column, const std::string& typed);
    void addTable(const std::string& name, const std::string& across);

    /// The rules as they last were when sound, with a unit of each type on each side. Null until then.
    [[nodiscard]] const State* trial() const { return trial_.rules ? &trial_ : nullptr; }
    /// Those of its actions that have odds.
    [[nodiscard]] std::vector<std::string> triable() const;
    /// The units are counted by type. `more` is "range=12 cover", and what it leaves out is made up.
    [[nodiscard]] OddsJob oddsOf(const std::string& action, std::size_t unit, std::size_t target,
                                 const std::string& more) const;

private:
    [[nodiscard]] std::vector<std::string> keysOf(const std::string& name) const;
    [[nodiscard]] std::string cellAt(const std::string& key) const;
    void setTableCell(const std::string& name, std::size_t row, std::size_t column, const std::string& typed);

    std::string text_;
    std::vector<Mistake> mistakes_;
    /// As it last was when it was TOML at all.
    RuleBook written_;
    State trial_;
};

}  // namespace adjutant

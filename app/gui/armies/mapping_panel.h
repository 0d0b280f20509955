#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/scrolwin.h>

#include "exchange/tables/table_file.h"

class wxChoice;

namespace adjutant::gui {

/// Where the user says what his columns and his names for types mean.
class MappingPanel : public wxScrolledWindow {
public:
    /// `changed` is called after `options` has been changed.
    MappingPanel(wxWindow* parent, const TableShape& shape, ReadOptions& options, std::string formationWord,
                 std::function<void()> changed);

    void show(const TableFile& table);
    /// A column's name, in the game's own word.
    [[nodiscard]] std::string labelOf(const std::string& column) const;

private:
    using Choices = std::vector<std::pair<std::string, std::string>>;

    void rebuild(const TableFile& table);
    void addHeading(const std::string& left, const std::string& right);
    /// Each choice is a value and its label. The control is named after `label`.
    wxChoice* addRow(const std::string& label, const Choices& choices, const std::string& chosen,
                     const std::function<void(const std::string&)>& choose);
    void addTypes(const TableFile& table);

    const TableShape& shape_;
    ReadOptions& options_;
    std::string formationWord_;
    std::function<void()> changed_;
    Choices meanings_;
    /// What the rows were made for.
    std::vector<std::string> shown_;
    std::vector<wxChoice*> columnChoices_;
};

}  // namespace adjutant::gui

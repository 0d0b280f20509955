#include "gui/armies/mapping_panel.h"

#include <wx/choice.h>
#include <wx/stattext.h>

#include "base/text.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

constexpr std::size_t mostTypesListed = 60;

bool lacksTypes(const TableFile& table) {
    return !hasColumn(table.columns, "type");
}

}  // namespace

MappingPanel::MappingPanel(wxWindow* parent, const TableShape& shape, ReadOptions& options,
                           std::string formationWord, std::function<void()> changed)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "Mapping"),
      shape_(shape),
      options_(options),
      formationWord_(std::move(formationWord)),
      changed_(std::move(changed)) {
    SetScrollRate(0, 10);
    SetMinSize(FromDIP(wxSize(350, 100)));
    if (shape.find("notes") != nullptr) {
        meanings_.emplace_back("notes", "(kept in the notes)");
    }
    meanings_.emplace_back(ignoredColumn, "(left out)");
    for (const Parameter& column : shape.columns) {
        if (column.name != "notes") {
            meanings_.emplace_back(column.name, labelOf(column.name));
        }
    }
}

std::string MappingPanel::labelOf(const std::string& column) const {
    return labelFor(column == "formation" ? formationWord_ : column);
}

void MappingPanel::addHeading(const std::string& left, const std::string& right) {
    for (const std::string& text : {left, right}) {
        auto* heading = new wxStaticText(this, wxID_ANY, literal(text));
        heading->SetFont(GetFont().Bold());
        GetSizer()->Add(heading, wxSizerFlags().Border(wxTOP));
    }
}

wxChoice* MappingPanel::addRow(const std::string& label, const Choices& choices, const std::string& chosen,
                               const std::function<void(const std::string&)>& choose) {
    auto* theirs = new wxStaticText(this, wxID_ANY, literal(label), wxDefaultPosition, {FromDIP(150), -1},
                                    wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE);
    theirs->SetToolTip(wx(label));
    auto* ours = new wxChoice(this, wxID_ANY, wxDefaultPosition, {FromDIP(175), -1});
    ours->SetName(wx("Meaning of " + label));
    int selection = 0;
    for (const auto& [value, text] : choices) {
        const int index = ours->Append(wx(text));
        selection = value == chosen ? index : selection;
    }
    ours->SetSelection(selection);
    ours->Bind(wxEVT_CHOICE, [this, choices, choose](const wxCommandEvent& event) {
        choose(choices.at(static_cast<std::size_t>(event.GetSelection())).first);
        CallAfter(changed_);  // later, since the change may replace this control
    });
    GetSizer()->Add(theirs, wxSizerFlags().CenterVertical());
    GetSizer()->Add(ours);
    return ours;
}

void MappingPanel::addTypes(const TableFile& table) {
    const Parameter* type = shape_.find("type");
    if (type == nullptr || (table.strangeTypes.empty() && !lacksTypes(table))) {
        return;
    }
    Choices types{{"", "(choose)"}};
    for (const std::string& id : type->words.empty() ? std::vector<std::string>{"Unit"} : type->words) {
        types.emplace_back(id, labelFor(id));
    }
    const auto add = [&](const std::string& label, std::map<std::string, std::string>& kept,
                         const std::string& key) {
        addRow(label, types, kept.contains(key) ? kept.at(key) : "", [&kept, key](const std::string& id) {
            kept.erase(key);
            if (!id.empty()) {
                kept[key] = id;
            }
        });
    };
    addHeading("Your type", "is");
    if (lacksTypes(table)) {
        add("Every unit", options_.defaults, "type");
        return;
    }
    if (table.strangeTypes.size() > 1) {
        add("Any not chosen below", options_.words, "*");
    }
    for (const std::string& theirs :
         std::span(table.strangeTypes).first(std::min(mostTypesListed, table.strangeTypes.size()))) {
        add(theirs, options_.words, theirs);
    }
}

void MappingPanel::rebuild(const TableFile& table) {
    DestroyChildren();
    columnChoices_.clear();
    SetSizer(new wxFlexGridSizer(2, FromDIP(wxSize(6, 2))));
    // Types come first: if there are any here, the import is waiting for them.
    addTypes(table);
    addHeading("Your column", "holds");
    for (const TableColumn& column : table.columns) {
        const auto choose = [this, heading = column.heading](const std::string& meaning) {
            if (meaning != "notes" && meaning != ignoredColumn) {
                std::erase_if(options_.columns, [&](const auto& other) { return other.second == meaning; });
            }
            options_.columns[heading] = meaning;
        };
        columnChoices_.push_back(column.heading.empty() ? nullptr
                                                        : addRow(column.heading, meanings_, "", choose));
    }
    FitInside();
    Layout();
}

void MappingPanel::show(const TableFile& table) {
    std::vector<std::string> rows = table.strangeTypes;
    rows.emplace_back(lacksTypes(table) ? "no types" : "types");
    std::ranges::transform(table.columns, std::back_inserter(rows), &TableColumn::heading);
    if (std::exchange(shown_, rows) != rows) {
        rebuild(table);
    }
    for (std::size_t index = 0; wxChoice * choice : columnChoices_) {
        const auto meaning =
            std::ranges::find(meanings_, table.columns[index++].meaning, &Choices::value_type::first);
        if (choice != nullptr) {
            choice->SetSelection(meaning != meanings_.end() ? static_cast<int>(meaning - meanings_.begin())
                                                            : 0);
        }
    }
}

}  // namespace adjutant::gui

#include "gui/widgets/form_dialog.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/text.h"
#include "campaign/edit/editing.h"
#include "gui/widgets/look.h"
#include "model/parameters.h"
#include "session/queries/contents.h"

namespace adjutant::gui {
namespace {

using Kind = Parameter::Kind;

struct Entry {
    std::string label;
    std::string value;
};

std::vector<Entry> referencesOf(const View& view, Kind kind, const std::string& side) {
    std::vector<Entry> entries;
    const auto add = [&](const auto& items, const auto& labelOf) {
        for (const auto& item : items) {
            entries.push_back({labelOf(item), referenceTo(view, kind, numberOf(item.id))});
        }
    };
    const auto itsName = [](const auto& item) { return item.name; };
    const auto withSide = [&](const auto& item) { return item.name + " (" + view.nameOf(item.side) + ")"; };
    if (kind == Kind::Unit) {
        add(view.units,
            [](const UnitView& unit) { return (unit.record ? unit.record->tag + "  " : "") + unit.name; });
    } else if (kind == Kind::Officer) {
        add(view.officers, withSide);
    } else if (kind == Kind::Side) {
        add(view.sides, itsName);
    } else if (kind == Kind::Place) {
        add(view.places, itsName);
    } else if (side.empty()) {
        add(view.formations, withSide);
    } else {
        for (const Formation& formation : view.formations) {
            if (view.nameOf(formation.side) == side) {
                entries.push_back({formation.name, formation.name});
            }
        }
    }
    return entries;
}

std::vector<std::string> edgesOf(const View& view, const std::string& place) {
    std::set<std::string> edges;
    for (const Road& road : view.roads) {
        for (const auto& [end, edge] : {std::pair{road.from, road.fromEdge}, {road.to, road.toEdge}}) {
            if (view.nameOf(end) == place) {
                edges.insert(edge.empty() ? view.nameOf(road.otherEnd(end)) : edge);
            }
        }
    }
    return {edges.begin(), edges.end()};
}

class FormDialog : public wxDialog {
public:
    /// The `fixed` arguments have no control. With any, only the fields that are changed are sent.
    FormDialog(wxWindow* parent, Controller& controller, ActionSpec spec, FormValues initial,
               FormValues fixed)
        : wxDialog(parent, wxID_ANY, wx(spec.help.substr(0, spec.help.find(';')))),
          controller_(controller),
          spec_(std::move(spec)),
          initial_(std::move(initial)),
          fixed_(std::move(fixed)),
          problem_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, "Problem")),
          overrule_(new wxButton(this, wxID_ANY, "Ove&rrule")) {
        auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(10, 5)));
        for (const Parameter& parameter : spec_.parameters) {
            if (!fixed_.contains(parameter.name)) {
                addField(parameter, *grid);
            }
        }
        problem_->SetForegroundColour(colourOf(palette().alarm));
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(grid, spaced().DoubleBorder());
        column->Add(problem_, spaced().DoubleBorder(wxLEFT | wxRIGHT));
        column->Add(overrule_, wxSizerFlags().Right().Border());
        overrule_->Hide();
        column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), spaced());
        SetSizerAndFit(column);
        CentreOnParent();
        refill();
        // Typing starts in the first text that is needed, or else in the first text of any kind.
        std::ranges::max_element(fields_, {},
                                 [](const Field& field) {
                                     const bool typed = field.text != nullptr;
                                     return std::pair(
                                         typed, typed && field.parameter->need == Parameter::Need::Required);
                                 })
            ->control()
            ->SetFocus();
        Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { submit(false); }, wxID_OK);
        overrule_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { submit(true); });
    }

private:
    struct Field {
        const Parameter* parameter = nullptr;
        wxChoice* choice = nullptr;
        wxTextCtrl* text = nullptr;
        std::vector<Entry> entries;

        [[nodiscard]] wxControl* control() const {
            return choice != nullptr ? static_cast<wxControl*>(choice) : text;
        }

        [[nodiscard]] std::string value() const {
            if (text != nullptr) {
                return tidy(utf8(text->GetValue()));
            }
            return choice->GetSelection() == wxNOT_FOUND
                       ? ""
                       : entries.at(static_cast<std::size_t>(choice->GetSelection())).value;
        }
    };

    void addField(const Parameter& parameter, wxSizer& grid) {
        const Vocabulary& words = controller_.view().words;
        const wxString name = wx(labelFor(parameter.name == "formation" ? words.formation : parameter.name));
        grid.Add(new wxStaticText(this, wxID_ANY, name), wxSizerFlags().Right().CenterVertical());
        Field field{&parameter};
        const wxSize size(FromDIP(260), -1);
        const bool listed = isReference(parameter) || parameter.kind == Kind::Word ||
                            parameter.kind == Kind::YesNo || parameter.name == "field" ||
                            parameter.name == "edge";
        if (listed || (parameter.kind == Kind::Words && parameter.words.size() == 1)) {
            field.choice = new wxChoice(this, wxID_ANY, wxDefaultPosition, size);
            field.choice->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { refill(); });
        } else {
            field.text =
                new wxTextCtrl(this, wxID_ANY, wx(initial_[parameter.name]), wxDefaultPosition, size);
        }
        field.control()->SetName(name);
        grid.Add(field.control());
        const bool saysNothingNew = split(parameter.help, " ").size() <= 2;
        auto* help = new wxStaticText(this, wxID_ANY, literal(saysNothingNew ? "" : parameter.help));
        help->SetForegroundColour(colourOf(palette().faint()));
        grid.Add(help, wxSizerFlags().CenterVertical());
        fields_.push_back(std::move(field));
    }

    [[nodiscard]] std::vector<Entry> entriesFor(const Parameter& parameter) const {
        std::vector<std::string> words =
            parameter.kind == Kind::YesNo ? std::vector<std::string>{"no", "yes"} : parameter.words;
        std::string side;
        std::string place = initial_.contains("place") ? initial_.at("place") : "";
        std::optional<Kind> named;
        for (const Field& field : fields_) {
            side = field.parameter->name == "side" ? field.value() : side;
            place = field.parameter->name == "place" && !field.value().empty() ? field.value() : place;
            named = !named && isReference(*field.parameter) && !field.value().empty() ? field.parameter->kind
                                                                                      : named;
        }
        if (parameter.name == "edge") {
            words = edgesOf(controller_.view(), place);
        }
        if (parameter.name == "field") {
            words = namesOf(settableFields(controller_.rules().game->spec(), named));
        }
        std::vector<Entry> entries = isReference(parameter) ? referencesOf(controller_.view(), parameter.kind,
                                                                           spec_.name == "set" ? "" : side)
                                                            : std::vector<Entry>{};
        for (const std::string& word : words) {
            entries.push_back({labelFor(word), word});
        }
        const bool mayBeBlank =
            parameter.clearable || (parameter.need != Parameter::Need::Required && fixed_.empty());
        if (mayBeBlank || (parameter.kind == Kind::YesNo && !initial_.contains(parameter.name))) {
            entries.insert(entries.begin(), Entry{});
        }
        return entries;
    }

    /// Some lists hang on other fields: a side's formations, or a unit's fields.
    void refill() {
        for (Field& field : fields_) {
            std::vector<Entry> entries =
                field.choice != nullptr ? entriesFor(*field.parameter) : std::vector<Entry>{};
            if (std::ranges::equal(entries, field.entries, {}, &Entry::value, &Entry::value)) {
                continue;
            }
            const std::string wanted = field.entries.empty() && initial_.contains(field.parameter->name)
                                           ? initial_.at(field.parameter->name)
                                           : field.value();
            field.entries = std::move(entries);
            field.choice->Clear();
            for (const Entry& entry : field.entries) {
                field.choice->Append(wx(entry.label));
            }
            const auto kept = std::ranges::find(field.entries, wanted, &Entry::value);
            if (!field.entries.empty()) {
                field.choice->SetSelection(
                    kept != field.entries.end() ? static_cast<int>(kept - field.entries.begin()) : 0);
            }
        }
    }

    void setEach(const Request& fields) {
        for (const auto& [name, value] : fields.arguments) {
            if (value != initial_[name]) {
                controller_.perform({"set", {{"field", name}, {"value", value}}});
                initial_[name] = value;
            }
        }
    }

    void submit(bool force) {
        Request request{.action = spec_.name, .arguments = {fixed_.begin(), fixed_.end()}, .force = force};
        for (const Field& field : fields_) {
            const Parameter& parameter = *field.parameter;
            const bool wanted = fixed_.empty()
                                    ? !field.value().empty() || parameter.need == Parameter::Need::Required
                                    : field.value() != initial_[parameter.name];
            if (wanted) {
                request.arguments.emplace_back(parameter.name, field.value());
            }
        }
        try {
            if (spec_.find("field") == nullptr && spec_.name == "set") {
                setEach(request);
            } else if (fixed_.empty() || request.arguments.size() > fixed_.size()) {
                controller_.perform(request);
            }
            EndModal(wxID_OK);
        } catch (const Refusal& refusal) {
            problem_->SetLabelText(wx(refusal.what()));
            problem_->Wrap(GetClientSize().x - FromDIP(30));
            overrule_->Show(dynamic_cast<const AgainstTheRules*>(&refusal) != nullptr);
            GetSizer()->SetSizeHints(this);
        }
    }

    Controller& controller_;
    ActionSpec spec_;
    FormValues initial_;
    FormValues fixed_;
    wxStaticText* problem_;
    wxButton* overrule_;
    std::vector<Field> fields_;
};

}  // namespace

std::string referenceTo(const View& view, Kind kind, int id) {
    const auto withSide = [&](const auto& item) { return view.nameOf(item.side) + "/" + item.name; };
    switch (kind) {
        case Kind::Unit:
            return byId(view.units, UnitId{id}).record.value_or(UnitRecord{}).tag;
        case Kind::Officer:
            return withSide(byId(view.officers, OfficerId{id}));
        case Kind::Formation:
            return withSide(byId(view.formations, FormationId{id}));
        case Kind::Side:
            return view.nameOf(SideId{id});
        default:
            return view.nameOf(PlaceId{id});
    }
}

bool actInForm(wxWindow* parent, Controller& controller, const std::string& action,
               const FormValues& initial) {
    return FormDialog(parent, controller, controller.rules().findAction(action).spec, initial, {})
               .ShowModal() == wxID_OK;
}

void changeInForm(wxWindow* parent, Controller& controller, const std::string& action,
                  const FormValues& which, const FormValues& now) {
    FormDialog(parent, controller, controller.rules().findAction(action).spec, now, which).ShowModal();
}

void settingsInForm(wxWindow* parent, Controller& controller, const ActionSpec& spec, const FormValues& now) {
    FormDialog(parent, controller, spec, now, {}).ShowModal();
}

void editInForm(wxWindow* parent, Controller& controller, Kind kind, int id) {
    controller.attempt([&] {
        const std::string noun(kindName({.kind = kind}));
        changeInForm(parent, controller, "edit-" + noun, {{noun, referenceTo(controller.view(), kind, id)}},
                     fieldsOf(controller.state(), kind, id));
    });
}

}  // namespace adjutant::gui

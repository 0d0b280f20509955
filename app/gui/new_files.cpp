#include "gui/new_files.h"

#include <fmt/format.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/filepicker.h>
#include <wx/msgdlg.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/file_names.h"
#include "base/paths.h"
#include "base/text.h"
#include "db/backups.h"
#include "exchange/rules/rule_file.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "rules/games.h"
#include "session/new_campaign.h"

namespace adjutant::gui {

namespace fs = std::filesystem;

fs::path freeName(const fs::path& folder, const std::string& title, const std::string& ending) {
    std::error_code error;
    fs::create_directories(folder, error);  // if this fails, so does making the file, with a clear message
    const std::string stem = join(split(title, std::string(forbiddenInNames) + "."), " ");
    for (int copy = namesADevice(stem) ? 2 : 1;; ++copy) {
        fs::path path = folder / pathOf((stem.empty() ? "Campaign" : stem) +
                                        (copy > 1 ? fmt::format(" {}", copy) : "") + ending);
        if (!fs::exists(path, error) && !fs::exists(backupFolderOf(path), error)) {
            return path;
        }
    }
}

fs::path makeSampleFile(const Sample& sample) {
    fs::path path = freeName(preferences::campaignFolder(), sample.title);
    createSample(path, sample, std::nullopt);
    return path;
}

std::optional<fs::path> askForNewCampaign(wxWindow* parent, bool war) {
    wxDialog dialog(parent, wxID_ANY, war ? "New war by turns" : "New campaign");
    auto* grid = new wxFlexGridSizer(2, dialog.FromDIP(wxSize(10, 6)));
    const auto addRow = [&](const wxString& label, const auto& make) {
        grid->Add(new wxStaticText(&dialog, wxID_ANY, label), wxSizerFlags().Right().CenterVertical());
        auto* control = make();
        control->SetName(label);
        control->SetMinSize({dialog.FromDIP(420), -1});
        grid->Add(control);
        return control;
    };
    auto* name =
        addRow("Name", [&] { return new wxTextCtrl(&dialog, wxID_ANY, war ? "My war" : "My campaign"); });
    auto* game = addRow("Game", [&] { return new wxChoice(&dialog, wxID_ANY); });
    auto* ruleFile = addRow("Or a rule file", [&] {
        return new wxFilePickerCtrl(&dialog, wxID_ANY, "", "A club's house rules, or a game of its own",
                                    "Rule files|*.toml|All files|*", wxDefaultPosition, wxDefaultSize,
                                    wxFLP_OPEN | wxFLP_USE_TEXTCTRL | wxFLP_SMALL);
    });
    ruleFile->GetTextCtrl()->Bind(wxEVT_TEXT, [=](wxCommandEvent& event) {
        game->Enable(ruleFile->GetTextCtrlValue().empty());  // the file names its game
        event.Skip();
    });
    auto* folder = addRow("Folder", [&] {
        return new wxDirPickerCtrl(&dialog, wxID_ANY, wx(textOf(preferences::campaignFolder())),
                                   "Where to keep the campaign", wxDefaultPosition, wxDefaultSize,
                                   wxDIRP_USE_TEXTCTRL | wxDIRP_SMALL);
    });
    const std::vector<std::string> ids = gamesAndStarters();
    for (const std::string& id : ids) {
        game->Append(wx(fmt::format("{} ({})", makeGame(builtInRules(id))->spec().title, id)));
    }
    game->SetSelection(0);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, spaced().DoubleBorder());
    column->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL), spaced());
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    name->SetFocus();
    // Read before the dialog closes, so that a mistake in the file does not cost what was typed.
    RuleBook rules;
    dialog.Bind(
        wxEVT_BUTTON,
        [&](wxCommandEvent& event) {
            try {
                const std::string file = utf8(ruleFile->GetTextCtrlValue());
                std::vector<std::string> warnings;
                rules = file.empty() ? builtInRules(ids.at(static_cast<std::size_t>(game->GetSelection())))
                                     : readRuleFile(pathOf(file), &warnings);
                event.Skip(warnings.empty() || confirm(&dialog, join(warnings, " ") + " Use it as it is?"));
            } catch (const Refusal& refusal) {
                wxMessageBox(wx(refusal.what()), "Adjutant", wxOK | wxICON_WARNING, &dialog);
            }
        },
        wxID_OK);
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
    const std::string title = tidy(utf8(name->GetValue()));
    const wxString typed = folder->GetTextCtrlValue();
    const fs::path where = typed.empty() ? preferences::campaignFolder() : pathOf(utf8(typed));
    fs::path path = freeName(where, title);
    createCampaign(path, rules, std::nullopt, title);
    preferences::setCampaignFolder(where);
    return path;
}

}  // namespace adjutant::gui

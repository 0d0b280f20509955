#include "gui/tools/backup_dialogs.h"

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/dataview.h>
#include <wx/dialog.h>
#include <wx/stattext.h>
#include <wx/textdlg.h>

#include "base/paths.h"
#include "base/text.h"
#include "db/backups.h"
#include "gui/new_files.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"

namespace adjutant::gui {
namespace {

class BackupDialog : public wxDialog {
public:
    BackupDialog(wxWindow* parent, std::filesystem::path campaign, const std::string& trouble,
                 std::function<void()> letGo)
        : wxDialog(parent, wxID_ANY, "Go back to a backup", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          campaign_(std::move(campaign)),
          letGo_(std::move(letGo)),
          message_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, "Message")),
          table_(makeTable(this, "Backups", {{"Made", 150}, {"Kind", 100}, {"Name", 340}, {"Up to", 300}})),
          remove_(new wxButton(this, wxID_ANY, "&Delete")),
          restore_(new wxButton(this, wxID_OK, "&Restore")) {
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(remove_);
        buttons->AddStretchSpacer();
        auto* close = new wxButton(this, wxID_CANCEL, "&Close");
        close->MoveBeforeInTabOrder(restore_);
        buttons->Add(close, spaced(wxRIGHT));
        buttons->Add(restore_);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(message_, spaced());
        column->Add(table_, spaced(wxLEFT | wxRIGHT, 1));
        column->Add(buttons, spaced());
        SetSizer(column);
        SetSize(FromDIP(wxSize(960, 480)));
        CentreOnParent();
        fill();
        say(trouble);
        restore_->SetDefault();
        restore_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { withChosen(&BackupDialog::restore); });
        remove_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { withChosen(&BackupDialog::remove); });
        table_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED,
                     [this](wxDataViewEvent&) { withChosen(&BackupDialog::restore); });
        // It comes up unasked when there is trouble, and an Enter meant for the game must not restore
        // anything.
        if (!trouble.empty()) {
            FindWindow(wxID_CANCEL)->SetFocus();
        } else {
            table_->SetFocus();
        }
    }

    [[nodiscard]] const std::optional<std::string>& outcome() const { return outcome_; }

private:
    void say(const std::string& problem) {
        const std::string advice =
            backups_.empty()
                ? "There are no backups. One is made as each battle begins and ends, and by File > Bookmark."
                : "Restore makes the campaign what it was then. The file as it is now is kept, so nothing is "
                  "lost.";
        message_->SetLabelText(wx(problem.empty() ? advice : problem + "\n\n" + advice));
        message_->Wrap(GetClientSize().x - FromDIP(30));
        Layout();
    }

    void fill() {
        backups_ = backupsOf(campaign_);
        std::ranges::reverse(backups_);
        table_->DeleteAllItems();
        for (const Backup& backup : backups_) {
            addTableRow(*table_,
                        {whenMade(backup), labelFor(nameOf(backup.kind)), backup.name, contentsOf(backup)});
        }
        if (!backups_.empty()) {
            table_->SelectRow(0);
        }
        remove_->Enable(!backups_.empty());
        restore_->Enable(!backups_.empty());
    }

    void withChosen(void (BackupDialog::*use)(const Backup&)) {
        const int row = table_->GetSelectedRow();
        try {
            if (row != wxNOT_FOUND) {
                (this->*use)(Backup(backups_.at(static_cast<std::size_t>(row))));
            }
        } catch (const Refusal& refusal) {
            say(refusal.what());
        }
    }

    void restore(const Backup& backup) {
        letGo_();
        const std::optional<std::filesystem::path> kept = restoreBackup(campaign_, backup);
        outcome_ = fmt::format("Restored: {}.", backup.name);
        if (kept) {
            const bool listed = kept->parent_path() == backup.path.parent_path();
            *outcome_ += " What was there is kept as " +
                         (listed ? "the newest backup" : textOf(kept->filename())) + ".";
        }
        EndModal(wxID_OK);
    }

    void remove(const Backup& backup) {
        if (confirm(this, fmt::format("Delete the backup '{}'? This cannot be undone.", backup.name))) {
            removeBackup(backup);
            fill();
        }
    }

    std::filesystem::path campaign_;
    std::function<void()> letGo_;
    std::vector<Backup> backups_;
    std::optional<std::string> outcome_;
    wxStaticText* message_;
    wxDataViewListCtrl* table_;
    wxButton* remove_;
    wxButton* restore_;
};

}  // namespace

void askForBookmark(wxWindow* parent, Controller& controller) {
    const View& view = controller.view();
    const BattleView* battle = controller.battle();
    const std::string usual = battle != nullptr ? fmt::format("{}, {} {}", view.nameOf(battle->place),
                                                              view.words.bound, battle->bound)
                                                : labelFor(view.time);
    const wxString name =
        wxGetTextFromUser("A name for this moment, to come back to it by:", "Bookmark", wx(usual), parent);
    if (!name.empty()) {
        controller.bookmark(utf8(name));
    }
}

void askToSaveCopy(wxWindow* parent, Controller& controller) {
    const std::filesystem::path& path = controller.session().path();
    const auto chosen = askWhereToSave(parent, {"Save a copy", campaignFiles, path.parent_path()},
                                       textOf(path.stem()) + " copy" + campaignEnding);
    if (!chosen) {
        return;
    }
    // The dialog has asked about replacing only the very name that was typed.
    const bool asTyped = chosen->extension() == campaignEnding;
    const std::filesystem::path copy = pathOf(textOf(*chosen) + (asTyped ? "" : campaignEnding));
    controller.saveCopy(copy, asTyped);
}

std::optional<std::string> askToRestore(wxWindow* parent, const std::filesystem::path& campaign,
                                        const std::string& trouble, const std::function<void()>& letGo) {
    BackupDialog dialog(parent, campaign, trouble, letGo);
    dialog.ShowModal();
    return dialog.outcome();
}

}  // namespace adjutant::gui

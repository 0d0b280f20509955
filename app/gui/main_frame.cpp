#include "gui/main_frame.h"

#include <cmath>

#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/msgdlg.h>

#include "base/files.h"
#include "base/paths.h"
#include "db/backups.h"
#include "db/unusable_file.h"
#include "desk/desk_state.h"
#include "gui/armies/new_battle_dialog.h"
#include "gui/campaign_view.h"
#include "gui/map/campaign_menu.h"
#include "gui/new_files.h"
#include "gui/print/print_dialog.h"
#include "gui/rules/workshop.h"
#include "gui/start_page.h"
#include "gui/tools/backup_dialogs.h"
#include "gui/tools/help.h"
#include "gui/tools/house_rules_dialog.h"
#include "gui/tools/manual_window.h"
#include "gui/war/new_war_dialog.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"

namespace adjutant::gui {
namespace {

constexpr double zoomStep = 0.1;
constexpr int troubleMilliseconds = 200;

class FileDrop : public wxFileDropTarget {
public:
    explicit FileDrop(MainFrame& frame) : frame_(frame) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        // Later, so that the program that the files came from is not kept waiting by a dialog.
        frame_.CallAfter([&frame = frame_, names] {
            for (const wxString& name : names) {
                frame.takeDropped(pathOf(utf8(name)));
            }
        });
        return true;
    }

private:
    MainFrame& frame_;
};

}  // namespace

MainFrame::MainFrame(const std::filesystem::path& campaign)
    : wxFrame(nullptr, wxID_ANY, "Adjutant"), menus_(*this), recent_(preferences::recentFiles()) {
    const wxRect screen = wxDisplay().GetClientArea();
    wxSize size(preferences::number("width", FromDIP(1366)), preferences::number("height", FromDIP(800)));
    size.DecTo(screen.GetSize());
    SetMinSize(FromDIP(wxSize(800, 500)));
    SetSize(wxRect(size).CenterIn(screen));
    if (preferences::number("maximised", 0) != 0) {
        Maximize();
    }
    SetSizer(new wxBoxSizer(wxVERTICAL));
    pages_ = new PageBar(this);
    GetSizer()->Add(pages_, wxSizerFlags().Expand());
    SetIcons(programIcons());
    SetDropTarget(new FileDrop(*this));
    if (!campaign.empty()) {
        open(campaign);
    }
    if (campaign_ == nullptr) {
        showStartPage();
    }
    troubleWatch_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { watchForTrouble(); });
    troubleWatch_.Start(troubleMilliseconds);
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        preferences::setNumber("maximised", IsMaximized() ? 1 : 0);
        if (!IsMaximized() && !IsFullScreen()) {
            preferences::setNumber("width", GetSize().x);
            preferences::setNumber("height", GetSize().y);
        }
        event.Skip();
    });
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        CallAfter([this] { zoomTo(preferences::zoom()); });
        event.Skip();
    });
}

void MainFrame::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        wxMessageBox(wx(refusal.what()), "Adjutant", wxOK | wxICON_WARNING, this);
    } catch (const std::exception& fault) {
        wxMessageBox("Adjutant could not do that, and has changed nothing. The file may be damaged.\n\n" +
                         wx(fault.what()),
                     "Adjutant", wxOK | wxICON_ERROR, this);
    }
}

void MainFrame::offerBackups(const std::filesystem::path& path, const std::string& trouble) {
    bool closed = false;
    const std::optional<std::string> outcome = askToRestore(this, path, trouble, [&] {
        closed = closed || campaign_ != nullptr;
        showStartPage();
    });
    if (outcome || (closed && trouble.empty())) {
        open(path);
    }
    if (outcome && campaign_ != nullptr) {
        campaign_->controller().say(*outcome);
    }
}

void MainFrame::watchForTrouble() {
    // Not behind a dialog, since restoring replaces the campaign's pages, which it may be using.
    if (campaign_ == nullptr || !IsActive()) {
        return;
    }
    const Session& session = campaign_->controller().session();
    if (const std::optional<std::string> trouble = campaign_->controller().takeTrouble()) {
        const bool rescued = !backupsOf(session.path()).empty();
        offerBackups(
            std::filesystem::path(session.path()),
            *trouble + (rescued ? "" : " File > Save a Copy may still rescue it, so try that first."));
    }
}

void MainFrame::replaceContent(wxWindow* content) {
    if (wxWindow* old = std::exchange(content_, content)) {
        old->Destroy();
    }
    GetSizer()->Add(content_, wxSizerFlags(1).Expand());
    updateChrome();
    Layout();
}

void MainFrame::showStartPage() {
    campaign_ = nullptr;
    auto* page = new StartPage(
        this, {.playSample = [this](const Sample& sample) { attempt([&] { open(makeSampleFile(sample)); }); },
               .makeBattle = [this] { make(askForNewBattle); },
               .makeNew = [this] { makeNew(); },
               .makeWar = [this] { makeNew(true); },
               .makeGame = [this] { make(makeOwnGame); },
               .browse = [this] { browse(); },
               .open = [this](const std::filesystem::path& path) { open(path); }});
    replaceContent(page);
    page->focusLikeliest();
}

void MainFrame::open(const std::filesystem::path& path) {
    attempt([&] {
        std::unique_ptr<Controller> controller;
        try {
            controller = std::make_unique<Controller>(path);
        } catch (const UnusableFile& refusal) {
            if (backupsOf(path).empty()) {
                throw;
            }
            CallAfter([this, path, trouble = std::string(refusal.what())] { offerBackups(path, trouble); });
            return;
        }
        preferences::addRecentFile(path);
        recent_ = preferences::recentFiles();
        campaign_ = new CampaignView(this, std::move(controller), [this] { updateChrome(); });
        replaceContent(campaign_);
        campaign_->showFirstPage();
    });
}

void MainFrame::takeDropped(const std::filesystem::path& path) {
    if (isDatabase(path)) {
        open(path);
        return;
    }
    if (campaign_ == nullptr) {
        makeNew();
    }
    if (campaign_ != nullptr) {
        campaign_->importFile(path);
    }
}

void MainFrame::browse() {
    if (const auto path =
            askWhatToOpen(this, {"Open a campaign", campaignFiles, preferences::campaignFolder()})) {
        open(*path);
    }
}

void MainFrame::makeNew(bool war) {
    attempt([&] {
        if (const auto path = askForNewCampaign(this, war)) {
            open(*path);
            if (war && campaign_ != nullptr && !campaign_->controller().view().war) {
                askToMakeWar(this, campaign_->controller());
                campaign_->showFirstPage();
            }
        }
    });
}

void MainFrame::make(std::optional<std::filesystem::path> (*ask)(wxWindow*)) {
    attempt([&] {
        if (const auto path = ask(this)) {
            open(*path);
        }
    });
}

void MainFrame::zoomTo(double zoom) {
    preferences::setZoom(zoom);
    if (campaign_ != nullptr) {
        campaign_->applyZoom();
        Layout();
    }
}

void MainFrame::zoomBy(int steps) {
    constexpr double mapStep = 1.3;
    if (!campaign_->zoomMap(steps != 0 ? std::pow(mapStep, steps) : 0)) {
        zoomTo(steps != 0 ? preferences::zoom() + (steps * zoomStep) : 1);
    }
}

Menu MainFrame::fileMenu() {
    const bool opened = campaign_ != nullptr;
    Menu menu{"&File",
              {{"New b&attle\u2026\tCtrl+Shift+N", [this] { make(askForNewBattle); }},
               {"Make my own &game\u2026\tCtrl+Shift+G", [this] { make(makeOwnGame); }},
               {"&New campaign\u2026\tCtrl+N", [this] { makeNew(); }, true, {}, wxID_NEW},
               {"New &war\u2026", [this] { makeNew(true); }},
               {"&Open\u2026\tCtrl+O", [this] { browse(); }, true, {}, wxID_OPEN},
               {"&Close\tCtrl+W", [this] { showStartPage(); }, opened, {}, wxID_CLOSE},
               {},
               {"&Save a Copy\u2026\tCtrl+Shift+S",
                [this] { attempt([this] { askToSaveCopy(this, campaign_->controller()); }); }, opened},
               {"&Bookmark\u2026\tCtrl+B",
                [this] { attempt([this] { askForBookmark(this, campaign_->controller()); }); }, opened},
               {"&Go back to a backup\u2026\tCtrl+Shift+B",
                [this] { offerBackups(std::filesystem::path(campaign_->controller().session().path()), ""); },
                opened},
               {},
               {"&Print\u2026\tCtrl+P",
                [this] { showPrintDialog(this, campaign_->controller()); },
                opened,
                {},
                wxID_PRINT},
               {}}};
    if (opened) {
        std::ranges::copy(campaign_->armyItems(), std::back_inserter(menu.items));
        menu.items.emplace_back();
    }
    for (int number = 1; const std::filesystem::path& path : recent_) {
        menu.items.push_back({"&" + std::to_string(number++) + " " + utf8(literal(textOf(path.stem()))),
                              [this, path] { open(path); }});
    }
    if (!recent_.empty()) {
        menu.items.emplace_back();
    }
    menu.items.push_back({"&Quit\tCtrl+Q", [this] { Close(); }, true, {}, wxID_EXIT});
    return menu;
}

Menu MainFrame::viewMenu() {
    Menu menu{"&View", campaign_->viewItems()};
    menu.items.insert(menu.items.end(), {{"La&rger\tCtrl+=", [this] { zoomBy(1); }},
                                         {"&Smaller\tCtrl+-", [this] { zoomBy(-1); }},
                                         {"&Usual size\tCtrl+0", [this] { zoomBy(0); }},
                                         {"&Full screen\tF11", [this] {
                                              ShowFullScreen(!IsFullScreen(),
                                                             wxFULLSCREEN_NOBORDER | wxFULLSCREEN_NOCAPTION);
                                          }}});
    return menu;
}

Menu MainFrame::helpMenu() {
    return {"&Help",
            {{"&Keys and commands\tF1",
              [this] { showKeys(this, campaign_ != nullptr ? &campaign_->controller().rules() : nullptr); }},
             {"The &rules in use", [this] { showHouseRules(this, campaign_->controller()); },
              campaign_ != nullptr},
             {"The &manual\tShift+F1", [this] { showManual(this); }},
             {"This &game in the manual", [this] { showManual(this, campaign_->controller().view().gameId); },
              campaign_ != nullptr},
             {"&About Adjutant", [this] { showAbout(this); }, true, {}, wxID_ABOUT}}};
}

void MainFrame::updateChrome() {
    tools_.follow(campaign_, campaign_ != nullptr ? &campaign_->controller() : nullptr);
    if (campaign_ == nullptr) {
        SetTitle("Adjutant");
        pages_->show({});
        menus_.show({fileMenu(), tools_.menu(), helpMenu()});
        return;
    }
    SetTitle(wx(textOf(campaign_->controller().session().path().filename()) + " \u2013 Adjutant"));
    std::vector<PageBar::Tab> tabs = campaign_->tabs();
    std::ranges::move(tools_.tabs(), std::back_inserter(tabs));
    pages_->show(std::move(tabs));
    menus_.show({fileMenu(), campaign_->editMenu(), viewMenu(), campaign_->battleMenu(),
                 campaign_->rulingsMenu(), campaign_->tableMenu(),
                 campaignMenu(this, campaign_->controller(), [this] { campaign_->showMap(); }), tools_.menu(),
                 helpMenu()});
}

}  // namespace adjutant::gui

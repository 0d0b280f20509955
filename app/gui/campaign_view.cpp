#include "gui/campaign_view.h"

#include <fmt/format.h>
#include <wx/textdlg.h>

#include "base/text.h"
#include "campaign/view/known_forces.h"
#include "desk/desk_state.h"
#include "gui/battle/board_menu.h"
#include "gui/battle/correction_dialog.h"
#include "gui/battle/gap_menu.h"
#include "gui/battle/scenario_dialog.h"
#include "gui/print/print_dialog.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

constexpr int watchMilliseconds = 300;

std::string menuText(const std::string& text) {
    return utf8(literal(text));
}

}  // namespace

CampaignView::CampaignView(wxWindow* parent, std::unique_ptr<Controller> controller,
                           std::function<void()> changed)
    : wxSimplebook(parent),
      controller_(std::move(controller)),
      changed_(std::move(changed)),
      battlesBegun_(controller_->view().battles.size() + controller_->view().battlesEnded.size()),
      battlesEnded_(controller_->view().battlesEnded.size()) {
    SetName("Campaign");
    controller_->setListener([this] { update(); });
    watch_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controller_->poll(); });
    watch_.Start(watchMilliseconds);
}

CampaignView::~CampaignView() {
    DeleteAllPages();  // they refer to the controller, which would otherwise go first
}

template <class Page, class... Hooks>
Page& CampaignView::made(Page*& page, Hooks... hooks) {
    if (page == nullptr) {
        page = new Page(this, *controller_, hooks...);
        page->SetBackgroundColour(colourOf(palette().desk()));
        AddPage(page, "");
    }
    return *page;
}

void CampaignView::update() {
    phones_.follow();
    const View& view = controller_->view();
    const std::size_t begun = view.battles.size() + view.battlesEnded.size();
    const bool hasBegun = std::exchange(battlesBegun_, begun) < begun;
    const bool hasResumed = view.battlesEnded.size() < battlesEnded_ && controller_->battle() != nullptr;
    // A battle whose end is waiting for the players' dice is shown as ended, but is not yet.
    const bool hasEnded = !controller_->snapshot().pending &&
                          std::exchange(battlesEnded_, view.battlesEnded.size()) < view.battlesEnded.size();
    // A phone never turns the page under the referee's hands.
    const bool asking = controller_->snapshot().pending &&
                        (!controller_->isNewsFromElsewhere() || phones_.url().empty()) &&
                        controller_->notice().kind != Notice::Kind::Problem;
    // The window goes to where the next thing is to be done.
    // A war's own business is done at its map, but for the questions, which are all asked in one place.
    const bool cameFromWar =
        std::exchange(askedForWar_, asking && view.war && (askedForWar_ || GetCurrentPage() == map_));
    if (view.war && !controller_->snapshot().pending && (cameFromWar || GetCurrentPage() == map_) &&
        ((!hasBegun && !hasResumed) || hasEnded)) {
        GetCurrentPage() == map_ ? updatePage() : showMap();
    } else if (hasEnded && !asking) {
        showAftermath();
    } else if ((asking || hasBegun || hasResumed) && GetCurrentPage() != battle_) {
        showBattle();
    } else {
        updatePage();
    }
}

void CampaignView::updatePage() {
    const wxWindow* page = GetCurrentPage();
    if (page == nullptr) {
        return;
    }
    if (page == armies_) {
        armies_->update();
    } else if (page == map_) {
        map_->update();
    } else if (page == aftermath_) {
        aftermath_->update();
    } else {
        battle_->update();
    }
    changed_();
}

void CampaignView::showFirstPage() {
    const View& view = controller_->view();
    if ((view.war || !view.roads.empty()) && view.battles.empty() && isFree()) {
        showMap();
    } else if (view.units.empty()) {
        showArmies();
    } else {
        showBattle();
    }
}

void CampaignView::turnTo(wxWindow& page) {
    if (GetCurrentPage() != &page) {
        controller_->forgetProblem();  // it was about the page that is being left
    }
    ChangeSelection(static_cast<std::size_t>(FindPage(&page)));
    updatePage();
    page.Layout();
}

void CampaignView::showBattle() {
    turnTo(made(battle_));
    battle_->desk().focusBar();
}

void CampaignView::showArmies() {
    turnTo(made(armies_, [this] { showBattle(); }));
    armies_->focusList();
}

void CampaignView::showMap() {
    turnTo(made(map_, [this] { showBattle(); }));
    map_->focusOrders();
}

void CampaignView::showAftermath() {
    turnTo(made(aftermath_, [this] { controller_->view().roads.empty() ? showBattle() : showMap(); }));
    aftermath_->focusList();
}

bool CampaignView::zoomMap(double factor) {
    const bool onMap = GetCurrentPage() == map_;
    if (onMap && factor > 0) {
        map_->zoomBy(factor);
    } else if (onMap) {
        map_->showWholeMap();
    }
    return onMap;
}

void CampaignView::importFile(const std::filesystem::path& path) {
    showArmies();
    armies_->importFile(path);
}

std::vector<MenuItem> CampaignView::armyItems() {
    return ArmiesPage::fileItems([this]() -> ArmiesPage& {
        showArmies();
        return *armies_;
    });
}

void CampaignView::applyZoom() {
    if (battle_ != nullptr) {
        battle_->applyZoom();
    }
    updatePage();
}

std::function<void()> CampaignView::setting(
    const std::vector<std::pair<std::string, std::string>>& arguments) {
    return [this, arguments] { controller_->attempt([&] { controller_->perform({"set", arguments}); }); };
}

std::function<void()> CampaignView::starting(const ActionSpec& action) {
    const bool needsMore =
        std::ranges::count(action.parameters, Parameter::Need::Required, &Parameter::need) > 0;
    return [this, verb = action.name, needsMore] {
        showBattle();
        if (needsMore) {
            battle_->desk().setCommand(verb + " ");
        } else {
            battle_->desk().run(verb);
        }
    };
}

void CampaignView::askForSetting(const std::string& field, const wxString& question) {
    const wxString answer = wxGetTextFromUser(
        question, wx(labelFor(field)), wx(controller_->view().settings.get(Key<std::string>{field})), this);
    if (!answer.empty()) {
        setting({{"field", field}, {"value", utf8(answer)}})();
    }
}

std::vector<PageBar::Tab> CampaignView::tabs() {
    const wxWindow* page = GetCurrentPage();
    static const Emblem phone{{{24, 2, 76, 2, 76, 98, 24, 98}}, {{32, 12, 68, 12, 68, 80, 32, 80}, 0, true}};
    static const Emblem sheet{{{16, 2, 84, 2, 84, 98, 16, 98}},
                              {{30, 26, 70, 26}, 8, true},
                              {{30, 50, 70, 50}, 8, true},
                              {{30, 74, 70, 74}, 8, true}};
    return {{"Battle", "Ctrl+1", emblems::swords(), [this] { showBattle(); }, page == battle_},
            {"Armies", "Ctrl+2", emblems::shield(), [this] { showArmies(); }, page == armies_},
            {"Map", "Ctrl+3", emblems::banner(), [this] { showMap(); }, page == map_},
            {"Aftermath", "Ctrl+4", emblems::stars(1), [this] { showAftermath(); }, page == aftermath_},
            {"Print", "Ctrl+P", sheet, [this] { showPrintDialog(wxGetTopLevelParent(this), *controller_); }},
            {phones_.url().empty() ? "Phones" : fmt::format("Phones: {}", phones_.connected().size()),
             "Shift+F12", phone, [this] { showPhones(this, phones_); }, false, true}};
}

Menu CampaignView::editMenu() {
    const Snapshot& now = controller_->snapshot();
    return {"&Edit",
            {{"&Undo\tCtrl+Z", [this] { controller_->undo(); }, now.undo || now.pending, {}, wxID_UNDO},
             {"&Redo\tCtrl+Y", [this] { controller_->redo(); }, now.redo && isFree(), {}, wxID_REDO},
             {"C&orrect an earlier action\u2026\tCtrl+K",
              [this] {
                  showBattle();
                  askForCorrection(this, *controller_);
              },
              now.undo && isFree()},
             {"&Cancel the waiting action", [this] { controller_->cancel(); }, !isFree()}}};
}

Menu CampaignView::battleMenu() {
    const LoadedRules& rules = controller_->rules();
    const BattleView* battle = controller_->battle();
    const bool fighting = battle != nullptr && isFree();
    Menu menu{
        "&Battle",
        {{"&Begin", starting(rules.actionThat(Remit::Role::Begins).spec), battle == nullptr && isFree()}}};
    if (controller_->view().places.size() > 1) {
        menu.items.push_back({"Begin at a table chosen by &dice",
                              [this] { controller_->attempt([this] { controller_->perform({"begin"}); }); },
                              isFree()});
    }
    menu.items.emplace_back();
    for (const BattleAction& action : rules.game->spec().actions) {
        menu.items.push_back({menuText(action.spec.help), starting(action.spec), isFree()});
    }
    for (const BattleAction& action : rules.game->spec().campaign->actions) {
        menu.items.push_back({menuText(action.spec.help), starting(action.spec), isFree()});
    }
    menu.items.push_back({"The &whole " + controller_->view().words.card + " at once\tF2",
                          [this] {
                              showBattle();
                              battle_->openGrid();
                          },
                          fighting && !battle->situation.batch.empty()});
    menu.items.emplace_back();
    std::ranges::copy(gapItems(this, *controller_, starting(rules.findAction("allocate").spec)),
                      std::back_inserter(menu.items));
    menu.items.push_back({"&End the battle", starting(rules.actionThat(Remit::Role::Ends).spec), fighting});
    menu.items.push_back({"Re&match", starting(rules.findAction("rematch").spec),
                          !controller_->view().battlesEnded.empty() && isFree()});
    menu.items.emplace_back();
    menu.items.push_back(
        {"The &scenario\u2026", [this] { editScenario(this, *controller_); },
         isFree() && rules.findAction("feature").spec.isNewer && rules.findAction("scenario").spec.isNewer});
    const View& view = controller_->view();
    for (const Feature& objective : byId(view.places, controller_->table()).scenario.features) {
        for (const SideView& side :
             objective.points > 0 && battle != nullptr ? view.sides : std::vector<SideView>{}) {
            Request request{"objective",
                            {{"name", objective.name}, {"place", view.nameOf(controller_->table())}}};
            if (objective.holder != side.id) {
                request.arguments.emplace_back("holder", side.name);
            }
            menu.items.push_back(
                {menuText(side.name + " holds " + objective.name),
                 [this, request] { controller_->attempt([&] { controller_->perform(request); }); }, fighting,
                 objective.holder == side.id});
        }
    }
    return menu;
}

Menu CampaignView::rulingsMenu() {
    Menu menu{"&Rulings"};
    for (const char* name : {"damage", "restore", "settle", "set", "note"}) {
        const std::string& help = controller_->rules().findAction(name).spec.help;
        menu.items.push_back({menuText(help.substr(0, help.find(';'))) + "\u2026",
                              [this, name] { actInForm(this, *controller_, name); }, isFree()});
    }
    return menu;
}

Menu CampaignView::tableMenu() {
    const View& view = controller_->view();
    const GameSpec& game = controller_->rules().game->spec();
    Menu menu{"&Table", boardItems(this, *controller_, [this](const std::string& command) {
                  showBattle();
                  battle_->showBoard(true);
                  battle_->desk().setCommand(command);
              })};
    const auto addToggle = [&](const std::string& label,
                               std::vector<std::pair<std::string, std::string>> arguments, const Values& now,
                               const std::string& field, const std::string& off, const std::string& on) {
        const bool ticked = now.get(Key<std::string>{field}) == on;
        arguments.insert(arguments.end(), {{"field", field}, {"value", ticked ? off : on}});
        menu.items.push_back({menuText(label), setting(arguments), isFree(), ticked});
    };
    for (const SideView& side : view.sides) {
        addToggle(side.name + " throws real dice", {{"side", side.name}}, side.options, "dice", "program",
                  "players");
        for (const Parameter& option : game.sideOptions) {
            if (option.words.empty()) {
                continue;
            }
            addToggle(fmt::format("{}: {}, {}", side.name, fold(labelFor(option.name)), option.words.back()),
                      {{"side", side.name}}, side.options, option.name, option.words.front(),
                      option.words.back());
        }
        menu.items.emplace_back();
    }
    for (const std::string& deck : game.decks) {
        addToggle(fmt::format("The players hold a printed {} deck", labelFor(deck)), {}, view.settings,
                  deck + "-cards", "program", "printed");
    }
    if (!game.decks.empty()) {
        menu.items.emplace_back();
    }
    addToggle("Battles open with the Gap Game", {}, view.settings, "opening", "deployed", "gaps");
    menu.items.push_back({"Players' &phones\u2026\tShift+F12", [this] { showPhones(this, phones_); }});
    menu.items.push_back({"&Inches or centimetres\u2026",
                          [this] {
                              askForSetting(
                                  "scale",
                                  "Type 'inches', or the centimetres that stand for one inch, such as 2.5.");
                          },
                          isFree()});
    menu.items.push_back({"&Rename the " + nounFor(view) + "\u2026",
                          [this] { askForSetting("title", "The name that is printed on the sheets:"); },
                          isFree()});
    return menu;
}

std::vector<MenuItem> CampaignView::viewItems() {
    std::vector<MenuItem> items{
        {"&Battle\tCtrl+1", [this] { showBattle(); }, true, GetCurrentPage() == battle_},
        {"&Armies\tCtrl+2", [this] { showArmies(); }, true, GetCurrentPage() == armies_},
        {"&Map\tCtrl+3", [this] { showMap(); }, true, GetCurrentPage() == map_},
        {"Af&termath and standings\tCtrl+4", [this] { showAftermath(); }, true,
         GetCurrentPage() == aftermath_},
        {"The whole &log",
         [this] {
             showBattle();
             battle_->showWholeLog();
         }},
        {}};
    if (!controller_->view().boards.empty()) {
        items.insert(items.begin() + 1, {"The board, or the s&heets\tF3", [this] {
                                             showBattle();
                                             battle_->showBoard(!battle_->showsBoard());
                                         }});
    }
    const View& view = controller_->view();
    const std::vector<PlaceId> places = placesToSee(view, controller_->table());
    if (places.size() > 1) {
        constexpr std::size_t mostListed = 20;
        for (const PlaceId place : std::span(places).first(std::min(mostListed, places.size()))) {
            const bool waits =
                std::ranges::count(controller_->snapshot().waiting, place, &Pending::place) > 0;
            items.push_back({menuText(view.nameOf(place)) + (waits ? " (waiting for an answer)" : ""),
                             [this, place] { controller_->showTable(place); }, true,
                             place == controller_->table()});
        }
        const auto later = std::ranges::upper_bound(places, controller_->table());
        const PlaceId next = later != places.end() ? *later : places.front();
        items.push_back({"&Next table\tCtrl+T", [this, next] { controller_->showTable(next); }});
        items.emplace_back();
    }
    return items;
}

}  // namespace adjutant::gui

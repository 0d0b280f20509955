#pragma once

#include <vector>

#include <wx/simplebook.h>
#include <wx/timer.h>

#include "gui/armies/armies_page.h"
#include "gui/battle/aftermath_page.h"
#include "gui/battle/battle_page.h"
#include "gui/map/map_page.h"
#include "gui/tools/phones.h"
#include "gui/widgets/menu_bar.h"
#include "gui/widgets/page_bar.h"

namespace adjutant::gui {

/// An open campaign: its pages and its menus.
class CampaignView : public wxSimplebook {
public:
    /// `changed` is called after the pages have taken in a change.
    CampaignView(wxWindow* parent, std::unique_ptr<Controller> controller, std::function<void()> changed);
    ~CampaignView() override;
    CampaignView(const CampaignView&) = delete;
    CampaignView& operator=(const CampaignView&) = delete;

    [[nodiscard]] Controller& controller() const { return *controller_; }
    [[nodiscard]] Phones& phones() { return phones_; }

    /// The page that suits the campaign as it stands.
    void showFirstPage();
    void showBattle();
    void showArmies();
    void showMap();
    void showAftermath();
    /// Says whether it has, which it does only while the map is on show. A factor of 0 shows all of it.
    bool zoomMap(double factor);
    void importFile(const std::filesystem::path& path);
    void applyZoom();

    std::vector<PageBar::Tab> tabs();
    Menu editMenu();
    Menu battleMenu();
    Menu rulingsMenu();
    Menu tableMenu();
    std::vector<MenuItem> viewItems();
    std::vector<MenuItem> armyItems();

private:
    void update();
    void updatePage();
    /// A page is made only when it is first shown, so that a campaign opens sooner.
    template <class Page, class... Hooks>
    Page& made(Page*& page, Hooks... hooks);
    void turnTo(wxWindow& page);
    [[nodiscard]] bool isFree() const { return !controller_->snapshot().pending; }
    std::function<void()> setting(const std::vector<std::pair<std::string, std::string>>& arguments);
    std::function<void()> starting(const ActionSpec& action);
    void askForSetting(const std::string& field, const wxString& question);

    std::unique_ptr<Controller> controller_;
    std::function<void()> changed_;
    BattlePage* battle_ = nullptr;
    ArmiesPage* armies_ = nullptr;
    MapPage* map_ = nullptr;
    AftermathPage* aftermath_ = nullptr;
    std::size_t battlesBegun_ = 0;
    std::size_t battlesEnded_ = 0;
    bool askedForWar_ = false;
    wxTimer watch_;
    Phones phones_{*controller_, [this] { updatePage(); }};
};

}  // namespace adjutant::gui

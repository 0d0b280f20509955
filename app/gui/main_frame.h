#pragma once

#include <filesystem>
#include <functional>

#include <wx/frame.h>
#include <wx/timer.h>

#include "gui/tools/tools_menu.h"
#include "gui/widgets/menu_bar.h"
#include "gui/widgets/page_bar.h"
#include "gui/widgets/spoken_names.h"

namespace adjutant::gui {

class CampaignView;

/// The window. It shows the start page, or one campaign.
class MainFrame : public wxFrame {
public:
    /// It opens on `campaign`, or on the start page if there is none or it cannot be opened.
    explicit MainFrame(const std::filesystem::path& campaign = {});

    /// A file that cannot be opened gets a message, and what was open stays open.
    void open(const std::filesystem::path& path);
    /// A campaign is opened. Anything else is imported, into a new campaign if none is open.
    void takeDropped(const std::filesystem::path& path);
    void showStartPage();

private:
    void attempt(const std::function<void()>& work);
    void replaceContent(wxWindow* content);
    void updateChrome();
    /// `trouble` says why the file cannot be used, if it cannot.
    void offerBackups(const std::filesystem::path& path, const std::string& trouble);
    void watchForTrouble();
    void browse();
    void makeNew(bool war = false);
    /// Opens the campaign that `ask` has made, if it has.
    void make(std::optional<std::filesystem::path> (*ask)(wxWindow*));
    void zoomTo(double zoom);
    /// The map if it is on show, and otherwise the text. No steps go back to the usual size.
    void zoomBy(int steps);
    Menu fileMenu();
    Menu viewMenu();
    Menu helpMenu();

    SpokenNames spokenNames_;
    MenuBar menus_;
    ToolsMenu tools_{*this};
    wxTimer troubleWatch_;
    std::vector<std::filesystem::path> recent_;
    PageBar* pages_ = nullptr;
    wxWindow* content_ = nullptr;
    CampaignView* campaign_ = nullptr;
};

}  // namespace adjutant::gui

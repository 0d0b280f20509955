#pragma once

#include <deque>
#include <filesystem>
#include <functional>

#include <wx/button.h>
#include <wx/scrolwin.h>

#include "exchange/armies/samples.h"

namespace adjutant::gui {

/// What the window shows with no campaign open: the samples, a new campaign, and recent files.
class StartPage : public wxScrolledWindow {
public:
    struct Hooks {
        std::function<void(const Sample&)> playSample;
        std::function<void()> makeBattle;
        std::function<void()> makeNew;
        std::function<void()> makeWar;
        std::function<void()> makeGame;
        std::function<void()> browse;
        std::function<void(const std::filesystem::path&)> open;
    };

    StartPage(wxWindow* parent, const Hooks& hooks);

    /// Enter then goes on with the latest campaign, or with none opens the first sample.
    void focusLikeliest() { likeliest_->SetFocus(); }

private:
    void addHeading(wxSizer& column, const wxString& text, double size);
    wxButton* makeButton(const std::string& label, const std::function<void()>& press);
    wxWindow* makeTile(const Sample& sample, const std::function<void()>& press);
    void drawTiles();

    wxWindow* likeliest_ = nullptr;
    /// Those that have still to be given their pictures.
    std::deque<std::pair<wxButton*, Sample>> undrawn_;
};

}  // namespace adjutant::gui

#include "gui/battle/players_display.h"

#include <wx/display.h>

#include "gui/widgets/look.h"
#include "reports/draw/dice_drawing.h"
#include "reports/play/television.h"
#include "session/queries/players_view.h"

namespace adjutant::gui {
namespace {

/// Its type grows with the window, whatever the referee's own zoom.
class Screen : public DrawnPanel {
public:
    using DrawnPanel::DrawnPanel;

protected:
    [[nodiscard]] double scale() const override {
        return std::max(0.1, std::min(GetClientSize().x / 960.0, GetClientSize().y / 540.0));
    }
};

}  // namespace

PlayersDisplay::PlayersDisplay(wxWindow* parent)
    : wxFrame(parent, wxID_ANY, "Adjutant: the players' display", wxDefaultPosition,
              parent->FromDIP(wxSize(960, 540))),
      picture_(new Screen(this, "Players' display", std::bind_front(&PlayersDisplay::draw, this))) {
    const auto toggle = [this] { ShowFullScreen(!IsFullScreen()); };
    picture_->Bind(wxEVT_LEFT_DCLICK, [toggle](wxMouseEvent&) { toggle(); });
    Bind(wxEVT_CHAR_HOOK, [this, toggle](const wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_F11 || (event.GetKeyCode() == WXK_ESCAPE && IsFullScreen())) {
            toggle();
        } else if (event.GetKeyCode() == WXK_F12) {
            Close();
        }
    });
    const bool hasOwnScreen = wxDisplay::GetCount() > 1;
    if (hasOwnScreen) {
        SetSize(wxDisplay(wxDisplay::GetFromWindow(parent) == 0 ? 1U : 0U).GetGeometry());
    }
    ShowWithoutActivating();  // the referee's keys stay with his own window
    if (hasOwnScreen) {
        ShowFullScreen(true);
    }
}

void PlayersDisplay::follow(Controller* controller) {
    shown_ = {.headline = "Adjutant"};

    if (controller != nullptr) {
        try {
            shown_ = playersViewOf(controller->session(), controller->snapshot(), controller->table());
        } catch (const Refusal&) {
            shown_.allows = "One moment.";  // the referee's own window says what is wrong
        }
        decks_ = controller->decks();
    }
    std::string words = shown_.headline + "\n" + shown_.progress;
    for (const Line& line : shown_.lines) {
        words += "\n" + line.text;
    }
    picture_->update(wx(words));
}

double PlayersDisplay::draw(const reports::Canvas& canvas, reports::Size area) const {
    reports::drawTelevision({canvas, shown_.spectacle.view, palette(), decks_},
                            {shown_.headline, shown_.side, shown_.progress, shown_.allows}, shown_.spectacle,
                            area);
    return 0;
}

}  // namespace adjutant::gui

#pragma once

#include <optional>
#include <vector>

#include "desk/controller.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// The hand-over screen, which names who may look, and behind it his secret choice.
class HandPanel : public CanvasPanel {
public:
    HandPanel(wxWindow* parent, Controller& controller);

    /// Covers the hand again, unless the same player is to choose next.
    void update();
    void reveal();
    [[nodiscard]] bool revealed() const { return hand_.has_value(); }

    /// For a choice of a number: picks out what is being typed.
    void showTyped(const std::string& typed);
    /// The number so many on from the one picked out, if a number is being chosen.
    [[nodiscard]] std::optional<int> numberAfter(int steps) const;

    [[nodiscard]] std::size_t cardsInHand() const { return hand_ ? hand_->options.size() : 0; }

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;
    void clicked(reports::Point point, bool secondButton) override;

private:
    void drawCover(const reports::Canvas& canvas, reports::Size area, const Prompt& question) const;
    double drawHand(const reports::Canvas& canvas, reports::Size area, const Prompt& question);

    /// Returns the height taken, which is 0 unless cards are being played against cards.
    [[nodiscard]] double drawTheDuel(const reports::Canvas& canvas, reports::Size area) const;
    double drawPrintedHand(const reports::Canvas& canvas, reports::Size area, const Prompt& question);
    double drawNumbers(const reports::Canvas& canvas, reports::Size area, const Prompt& question);

    Controller& controller_;
    /// The question as its owner sees it. It is not even read from the file until he asks to look.
    std::optional<Prompt> hand_;
    int answersGiven_ = 0;
    std::optional<int> typed_;
    std::vector<std::pair<reports::Box, std::string>> cards_;
};

}  // namespace adjutant::gui

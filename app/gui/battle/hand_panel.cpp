#include "gui/battle/hand_panel.h"

#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "gui/widgets/look.h"
#include "reports/page/figures_table.h"

namespace adjutant::gui {
namespace {

using reports::Align;
using reports::Box;

constexpr reports::Size cardSize{204, 112};
constexpr double betweenCards = 14;

void drawCard(const reports::Canvas& canvas, const Option& option, const Box& card,
              const reports::Colour& colour, const std::string& half, bool usual) {
    const reports::Palette colours = palette();
    const std::vector<std::string> halves = split(option.label, half.empty() ? "" : "/");
    const Box face{card.x + 7, card.y + 30, card.width - 14, card.height - 37};
    const double width = face.width / static_cast<double>(std::max<std::size_t>(1, halves.size()));
    for (std::size_t index = 0; index < halves.size(); ++index) {
        const bool counts = half.empty() || (half == "left") == (index == 0);
        const Box part{face.x + (width * static_cast<double>(index)), face.y, width, face.height};
        if (counts) {
            canvas.fill(part, colour, 5);
        }
        const reports::Lettering lettering{.size = counts ? 16.0 : 14.0,
                                           .colour = counts ? colours.paper : colours.faint(),
                                           .bold = counts,
                                           .align = Align::Centre,
                                           .width = width};
        const std::string words = half.empty() ? halves[index] : join(split(halves[index], " "), "\n");
        canvas.text({part.x, part.y + ((part.height - canvas.measure(words, lettering).height) / 2)}, words,
                    lettering);
    }
    const Box top{card.x + 10, card.y + 4, card.width - 20, 24};
    canvas.label(top, std::to_string(option.number), {.size = 19, .colour = colours.ink, .bold = true});
    canvas.label(top, usual ? "or Enter" : "", {.size = 12, .colour = colours.ink, .align = Align::Right});
    canvas.text({card.x + 8, card.bottom() + 8}, join(split(option.detail, ","), "\n"),
                {.size = 14, .colour = colours.ink, .align = Align::Centre, .width = card.width - 16});
    canvas.outline(card, usual ? colours.ink : colours.faint(), usual ? 3 : 1, 9);
}

}  // namespace

HandPanel::HandPanel(wxWindow* parent, Controller& controller)
    : CanvasPanel(parent, "Secret hand"), controller_(controller) {}

void HandPanel::update() {
    const Prompt* question = controller_.question();
    const int answers = question != nullptr ? controller_.snapshot().pending->answersGiven : 0;
    const bool sameTurn = answers == answersGiven_ || answers == answersGiven_ + 1;
    const bool samePlayer = hand_ && question != nullptr && question->secret && question->side == hand_->side;
    answersGiven_ = answers;
    hand_.reset();
    typed_.reset();
    if (samePlayer && sameTurn) {
        reveal();
    }
    Refresh();
}

void HandPanel::reveal() {
    const Prompt* question = controller_.question();
    if (question == nullptr) {
        return;
    }
    try {
        hand_ = question->secret ? questionAsAsked(controller_.state(), question->id) : std::nullopt;
    } catch (const Refusal&) {
        hand_.reset();  // the file is locked for a moment, and the next key will try again
    }
    Refresh();
}

void HandPanel::showTyped(const std::string& typed) {
    typed_ = wholeNumber(tidy(typed));
    Refresh();
}

std::optional<int> HandPanel::numberAfter(int steps) const {
    if (!hand_ || hand_->meanings.rows.empty()) {
        return std::nullopt;
    }
    const int most = hand_->least + static_cast<int>(hand_->meanings.rows.size()) - 1;
    const int picked = std::clamp(typed_.value_or(wholeNumber(hand_->usual).value_or(0)), hand_->least, most);
    return std::clamp(picked + steps, hand_->least, most);
}

double HandPanel::drawNumbers(const reports::Canvas& canvas, reports::Size area, const Prompt& question) {
    const reports::Palette colours = palette();
    const reports::Colour colour =
        question.side ? colours.of(controller_.view(), *question.side) : colours.ink;
    const double y = 24 + canvas
                              .text({20, 14}, question.text,
                                    {.size = 19,
                                     .colour = colour,
                                     .bold = true,
                                     .align = Align::Centre,
                                     .width = area.width - 40})
                              .height;
    const int picked = typed_.value_or(wholeNumber(question.usual).value_or(0));
    const Figures figures = roundMeanings(question, picked);
    const double width = std::min(700.0, area.width - 40);
    const reports::FiguresLayout layout =
        reports::drawFigures(canvas, colours, figures, {(area.width - width) / 2, y}, width, 15.5);
    for (std::size_t row = 0; row < layout.rows.size(); ++row) {
        cards_.emplace_back(layout.rows[row], figures.rows[row].cells.front());
    }
    return layout.bottom;
}

void HandPanel::drawCover(const reports::Canvas& canvas, reports::Size area, const Prompt& question) const {
    const reports::Palette colours = palette();
    const reports::Colour colour =
        question.side ? colours.of(controller_.view(), *question.side) : colours.ink;
    canvas.fill(Box{0, 0, area.width, area.height}.inset(10), colour, 10);
    reports::Lettering lettering{
        .size = 20, .colour = colours.paper, .align = Align::Centre, .width = area.width - 80};
    double y = area.height * 0.15;
    y += canvas.text({40, y}, "Everyone else, look away. This is only for", lettering).height;
    lettering.size = 54;
    lettering.bold = true;
    y += canvas.text({40, y}, question.sideName, lettering).height + 10;
    lettering.size = 20;
    lettering.bold = false;
    y += canvas
             .text({40, y},
                   question.half.empty() ? "Press Space to make your choices."
                                         : "Press Space to see your cards.",
                   lettering)
             .height +
         40;

    // What the last card did, for the players to carry out while the laptop changes hands.
    const std::vector<Line>& lines = controller_.notice().lines;
    lettering.size = 16;
    for (const Line& line : std::span(lines).last(std::min<std::size_t>(6, lines.size()))) {
        lettering.bold = line.tone == Tone::Order;
        y += canvas.text({40, y}, line.text, lettering).height + 4;
    }
}

double HandPanel::drawHand(const reports::Canvas& canvas, reports::Size area, const Prompt& question) {
    const reports::Palette colours = palette();
    const reports::Colour colour =
        question.side ? colours.of(controller_.view(), *question.side) : colours.ink;
    double y = 22;
    y += canvas
             .text({20, y}, question.half.empty() ? question.text : question.sideName + ": your cards",
                   {.size = 26,
                    .colour = colour,
                    .bold = true,
                    .align = Align::Centre,
                    .width = area.width - 40})
             .height +
         18;
    const double pitch = cardSize.width + betweenCards;
    const std::size_t across =
        std::clamp<std::size_t>(static_cast<std::size_t>(area.width / pitch), 1, question.options.size());
    const double left = std::floor((area.width - (pitch * static_cast<double>(across)) + betweenCards) / 2);
    std::size_t detailLines = 0;
    for (const Option& option : question.options) {
        detailLines = std::max(detailLines, split(option.detail, ",").size());
    }
    const double rowPitch = cardSize.height + betweenCards + (20 * static_cast<double>(detailLines));
    const auto usual = std::ranges::find(question.options, question.usual, &Option::word);
    for (std::size_t index = 0; index < question.options.size(); ++index) {
        y += index > 0 && index % across == 0 ? rowPitch : 0;
        const Box card{left + (pitch * static_cast<double>(index % across)), std::floor(y), cardSize.width,
                       cardSize.height};
        const Option& option = question.options[index];
        drawCard(canvas, option, card, colour, question.half,
                 usual != question.options.end() && &option == &*usual);
        cards_.emplace_back(card, option.word);
    }
    return y + rowPitch;
}

double HandPanel::draw(const reports::Canvas& canvas, reports::Size area) {
    cards_.clear();
    if (hand_ && hand_->kind == Prompt::Kind::Number) {
        return drawNumbers(canvas, area, *hand_);
    }
    if (hand_ && !hand_->options.empty()) {
        return drawHand(canvas, area, *hand_);
    }
    if (const Prompt* question = controller_.question()) {
        drawCover(canvas, area, *question);
    }
    return 0;
}

void HandPanel::clicked(reports::Point point, bool /*secondButton*/) {
    // A click never lifts the cover: a double click on a card would show the enemy's hand.
    const auto card = std::ranges::find_if(cards_, [&](const auto& each) { return each.first.holds(point); });
    if (card != cards_.end()) {
        const std::string word = card->second;
        cards_.clear();
        controller_.answer(word);
    }
}

}  // namespace adjutant::gui

#include "reports/draw/dice_drawing.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace adjutant::reports {
namespace {

/// A place in the tray. One with no faces is the space between two throws.
struct Die {
    int faces = 0;
    int rolled = 0;
};

void drawPips(const Canvas& canvas, const Colour& colour, const Box& box, int rolled) {
    const Point centre = box.centre();
    const double reach = box.width * 0.26;
    const double radius = box.width * 0.09;
    if (rolled % 2 == 1) {
        canvas.disc(centre, radius, colour);
    }
    const std::array<Point, 3> pairs{{{reach, -reach}, {reach, reach}, {reach, 0}}};
    for (std::size_t pair = 0; std::cmp_less(pair, rolled / 2); ++pair) {
        for (const double way : {-1.0, 1.0}) {
            canvas.disc({centre.x + (way * pairs.at(pair).x), centre.y + (way * pairs.at(pair).y)}, radius,
                        colour);
        }
    }
}

void drawDie(const Canvas& canvas, const Palette& palette, const Box& box, const Die& die) {
    canvas.fill(box, palette.wash(palette.ink), box.width * 0.16);
    canvas.outline(box, palette.ink, std::max(1.0, box.width * 0.03), box.width * 0.16);
    if (die.faces == 6 && die.rolled <= die.faces) {
        drawPips(canvas, palette.ink, box, std::max(0, die.rolled));
        return;
    }
    const std::string figure = std::to_string(die.rolled);
    canvas.label(box, figure,
                 {.size = box.width * std::min(0.56, 1.2 / static_cast<double>(figure.size())),
                  .colour = palette.ink,
                  .bold = true,
                  .align = Align::Centre});
}

}  // namespace

void drawDice(const Canvas& canvas, const Palette& palette, const std::vector<Throw>& throws, const Box& box,
              double largest) {
    std::vector<Die> dice;
    for (const Throw& thrown : throws) {
        if (!dice.empty() && !thrown.rolled.empty()) {
            dice.emplace_back();
        }
        for (const int rolled : thrown.rolled) {
            dice.push_back({thrown.faces, rolled});
        }
    }
    double pitch = std::max(1.0, std::min(largest, box.height));
    const auto across = [&] { return static_cast<std::size_t>(std::max(1.0, box.width / pitch)); };
    const auto room = [&] { return across() * static_cast<std::size_t>(std::max(1.0, box.height / pitch)); };
    while (room() < dice.size() && pitch > largest / 3) {
        pitch *= 0.95;
    }
    constexpr std::size_t placesForTheRest = 3;
    const std::size_t shown =
        room() < dice.size() ? room() - std::min(room(), placesForTheRest) : dice.size();
    const auto placeOf = [&](std::size_t index) {
        const std::size_t line = index / across();
        return Box{box.x + (pitch * static_cast<double>(index % across())),
                   box.y + (pitch * static_cast<double>(line)), pitch, pitch}
            .inset(pitch * 0.06);
    };
    for (std::size_t index = 0; index < shown; ++index) {
        if (dice[index].faces > 0) {
            drawDie(canvas, palette, placeOf(index), dice[index]);
        }
    }
    if (shown < dice.size()) {
        const auto more = std::count_if(dice.begin() + static_cast<std::ptrdiff_t>(shown), dice.end(),
                                        [](const Die& die) { return die.faces > 0; });
        Box rest = placeOf(shown);
        rest.width *= placesForTheRest;
        canvas.label(rest, "+" + std::to_string(more) + " more",
                     {.size = pitch * 0.42, .colour = palette.ink});
    }
}

}  // namespace adjutant::reports

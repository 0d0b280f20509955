#include "reports/draw/dice_drawing.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "engine/measures.h"

namespace adjutant::reports {
namespace {

/// A place in the tray. One with no faces is the space between two throws.
struct Die {
    int faces = 0;
    int rolled = 0;
    /// Empty unless hits were counted.
    std::optional<bool> hit;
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

/// As such a die looks from above. A cube has none, and is drawn with round corners.
std::vector<Point> cornersOf(int faces, const Box& box) {
    static const std::map<int, std::vector<Point>> outlines{
        {4, {{0.5, 0}, {1.04, 0.92}, {-0.04, 0.92}}},
        {8, {{0.5, -0.04}, {1.02, 0.5}, {0.5, 1.04}, {-0.02, 0.5}}},
        {10, {{0.5, -0.03}, {1.02, 0.42}, {1.02, 0.64}, {0.5, 1.02}, {-0.02, 0.64}, {-0.02, 0.42}}},
        {12, {{0.5, 0}, {1.02, 0.38}, {0.82, 1}, {0.18, 1}, {-0.02, 0.38}}},
        {20, {{0.5, -0.03}, {0.97, 0.24}, {0.97, 0.76}, {0.5, 1.03}, {0.03, 0.76}, {0.03, 0.24}}}};
    const auto found = outlines.find(faces == percentDie ? 10 : faces);
    std::vector<Point> corners = found != outlines.end() ? found->second : std::vector<Point>{};
    for (Point& corner : corners) {
        corner = {box.x + (corner.x * box.width), box.y + (corner.y * box.height)};
    }
    return corners;
}

/// One that has hit is solid, and one that has missed is faint.
void drawDie(const Canvas& canvas, const Palette& palette, const Box& box, const Die& die,
             const Colour& colour) {
    const bool hit = die.hit.value_or(false);
    const Colour edge = die.hit == false ? palette.faint() : colour;
    const Colour face = hit ? colour : palette.paper;
    const Colour marks = hit ? palette.paper : edge;
    const double stroke = std::max(1.0, box.width * 0.045);
    if (std::vector<Point> corners = cornersOf(die.faces, box); corners.empty()) {
        canvas.fill(box, face, box.width * 0.18);
        canvas.outline(box, edge, stroke, box.width * 0.18);
    } else {
        canvas.polygon(corners, face);
        corners.push_back(corners.front());
        canvas.brush(corners, edge, stroke);
    }
    if (die.faces == 6 && die.rolled <= die.faces) {
        drawPips(canvas, marks, box, std::max(0, die.rolled));
        return;
    }
    const std::string figure = std::to_string(die.rolled);
    canvas.label({box.x - 4, box.y + (die.faces == 4 ? box.height * 0.12 : 0), box.width + 8, box.height},
                 figure,
                 {.size = box.width * std::min(0.46, 1.05 / static_cast<double>(figure.size())),
                  .colour = marks,
                  .bold = true,
                  .align = Align::Centre});
}

}  // namespace

void drawDice(const Canvas& canvas, const Palette& palette, const std::vector<Throw>& throws, const Box& box,
              double largest, std::optional<Colour> colour) {
    std::vector<Die> dice;
    for (const Throw& thrown : throws) {
        if (!dice.empty() && !thrown.rolled.empty()) {
            dice.emplace_back();
        }
        for (const int rolled : thrown.rolled) {
            dice.push_back({thrown.faces, rolled,
                            thrown.countsHits() ? std::optional(thrown.hitsOn(rolled)) : std::nullopt});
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
            drawDie(canvas, palette, placeOf(index), dice[index], colour.value_or(palette.ink));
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

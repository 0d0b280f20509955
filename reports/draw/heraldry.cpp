#include "reports/draw/heraldry.h"

#include <algorithm>
#include <map>

namespace adjutant::reports {
namespace {

constexpr double flagShape = 1.35;

Stroke block(int left, int top, int right, int bottom) {
    return {{left, top, right, top, right, bottom, left, bottom}};
}

/// What is laid on a flag's field.
Emblem deviceOf(const std::string& pattern) {
    static const std::map<std::string, Emblem> devices{
        {"cross", {block(42, 0, 58, 100), block(0, 39, 100, 61)}},
        {"saltire",
         {{{0, 0, 11, 0, 100, 89, 100, 100, 89, 100, 0, 11}},
          {{100, 0, 100, 11, 11, 100, 0, 100, 0, 89, 89, 0}}}},
        {"stripes", {block(0, 20, 100, 40), block(0, 60, 100, 80)}},
        {"quarters", {block(50, 0, 100, 50), block(0, 50, 50, 100)}},
        {"tricolour", {block(33, 0, 67, 100)}},
        {"star", {{{50, 10, 57, 39, 80, 39, 62, 57, 69, 86, 50, 68, 31, 86, 38, 57, 20, 39, 43, 39}}}},
        {"chevron", {{{0, 78, 50, 18, 100, 78, 100, 100, 94, 100, 50, 47, 6, 100, 0, 100}}}},
        {"canton", {block(0, 0, 19, 20), block(27, 0, 46, 20), block(0, 31, 19, 51), block(27, 31, 46, 51)}}};
    const auto found = devices.find(pattern);
    return found != devices.end() ? found->second : Emblem{};
}

void drawStretched(const Canvas& canvas, const Emblem& emblem, const Box& box, const Colour& colour,
                   const Colour& ground) {
    for (const Stroke& stroke : emblem) {
        std::vector<Point> points;
        for (std::size_t index = 0; index + 1 < stroke.points.size(); index += 2) {
            points.push_back({box.x + (box.width * stroke.points[index] / 100),
                              box.y + (box.height * stroke.points[index + 1] / 100)});
        }
        if (stroke.width == 0) {
            canvas.polygon(points, stroke.hollow ? ground : colour);
        } else {
            canvas.brush(points, stroke.hollow ? ground : colour, box.width * stroke.width / 100);
        }
    }
}

}  // namespace

void drawEmblem(const Canvas& canvas, const Emblem& emblem, const Box& box, const Colour& colour,
                const Colour& ground) {
    const double side = std::min(box.width, box.height);
    drawStretched(canvas, emblem, boxAround(box.centre(), {side, side}), colour, ground);
}

double drawFlag(const Canvas& canvas, const View& view, const Paper& paper, SideId side, Point at,
                double height) {
    const SideView* bearer = findById(view.sides, side);
    if (bearer == nullptr || !paper.style.shown.flag || bearer->livery.flag == "no-flag") {
        return 0;
    }
    const Palette& palette = paper.style.palette;
    const Colour colour = palette.of(view, side);
    Box flag{at.x, at.y, height * flagShape, height};
    if (const auto picture = paper.flags.find(side); picture != paper.flags.end()) {
        const Size pixels = picture->second.size();
        const double scale = std::min(flag.width / pixels.width, flag.height / pixels.height);
        flag = boxAround(flag.centre(), {pixels.width * scale, pixels.height * scale});
        picture->second.draw(canvas, flag, 1.0);
    } else {
        const std::vector<std::string>& patterns = flagPatterns();
        const std::string& usual =
            patterns[static_cast<std::size_t>(bearer - view.sides.data()) % patterns.size()];
        canvas.fill(flag, palette.savesInk ? palette.paper : colour);
        drawStretched(canvas, deviceOf(bearer->livery.flag.empty() ? usual : bearer->livery.flag), flag,
                      palette.savesInk ? colour : palette.paper, colour);
    }
    canvas.outline(flag, colour, std::min(0.8, height / 20));
    return height * (flagShape + 0.35);
}

}  // namespace adjutant::reports

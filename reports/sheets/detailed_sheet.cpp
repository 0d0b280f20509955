#include "reports/sheets/detailed_sheet.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/page/topic_setting.h"

namespace adjutant::reports {

namespace {

constexpr double detailPitch = 13;

/// Sets things side by side, and starts another line when there is no room.
class Flow {
public:
    Flow(Point at, double width) : left_(at.x), right_(at.x + width), next_(at), bottom_(at.y) {}

    Point place(Size size, double gap) {
        next_ = next_.x > left_ && next_.x + size.width > right_ ? Point{left_, bottom_ + 2} : next_;
        bottom_ = std::max(bottom_, next_.y + size.height);
        return {std::exchange(next_.x, next_.x + size.width + gap), next_.y};
    }

    [[nodiscard]] double bottom() const { return bottom_; }

private:
    double left_;
    double right_;
    Point next_;
    double bottom_;
};

void drawRunOfBoxes(const Drawing& drawing, const UnitRecord& record, int first, int count, Point at) {
    for (int box = 0; box < count; ++box) {
        drawBox(drawing, record, first + box,
                {at.x + (box * detailPitch), at.y, detailPitch - 2, detailPitch - 2}, 0.7);
    }
}

double drawModels(const Drawing& drawing, const UnitRecord& record, Point at, double width) {
    const Lettering figure{.size = drawing.style.sizes.small, .colour = drawing.palette.ink, .bold = true};
    Flow flow(at, width);
    for (int before = 0; const SheetRow& row : record.sheet.rows) {
        const std::string label = row.aside.empty() ? row.label : row.label + "/" + row.aside;
        const double indent = label.empty() ? 2 : drawing.canvas.measure(label, figure).width + 5;
        const Size size{indent + (row.boxes * detailPitch), detailPitch + 2};
        const Point corner = flow.place(size, 5);
        if (record.sheet.rowsAreModels) {
            const Box model{corner.x, corner.y, size.width, size.height};
            drawing.canvas.fill(model, drawing.palette.wash(drawing.palette.ink), 2);
            drawing.canvas.outline(model, drawing.palette.faint(), 0.4, 2);
        }
        drawing.canvas.label({corner.x, corner.y, indent, size.height}, label, figure);
        drawRunOfBoxes(drawing, record, std::exchange(before, before + row.boxes), row.boxes,
                       {corner.x + indent, corner.y + 2});
    }
    return flow.bottom() - at.y + 3;
}

/// In columns of one width, so that a machine's parts line up.
double drawTrackGrid(const Drawing& drawing, const Sheet& sheet, Point at, double width) {
    const Lettering name{.size = drawing.style.sizes.small, .colour = drawing.palette.ink};
    const auto labelOf = [](const SheetTrack& track) {
        return track.label.empty() ? labelFor(track.name) : track.label;
    };
    double column = 0;
    for (const SheetTrack& track : sheet.tracks) {
        column = std::max({column, std::min(track.row, track.boxes) * detailPitch,
                           drawing.canvas.measure(labelOf(track), name).width});
    }
    Flow flow(at, width);
    for (const SheetTrack& track : sheet.tracks) {
        const int rows = ((track.boxes - 1) / track.row) + 1;
        const Point corner = flow.place({column, name.size + 4 + (rows * detailPitch)}, 12);
        drawing.canvas.text(corner, labelOf(track), name);
        for (int row = 0; row < rows; ++row) {
            drawRunOfBoxes(drawing, {.strength = track.left, .fullStrength = track.boxes}, row * track.row,
                           std::min(track.row, track.boxes - (row * track.row)),
                           {corner.x, corner.y + name.size + 3 + (row * detailPitch)});
        }
    }
    return flow.bottom() - at.y;
}

Figures factsAsATable(const Drawing& drawing, const Sheet& sheet) {
    std::vector<SheetFact> shown = sheet.facts;
    std::erase_if(shown, [&](const SheetFact& fact) { return !drawing.style.shows(fact); });
    return shown.empty() ? Figures{} : tableOfFacts({shown}, drawing.view.scale);
}

/// `lead` is in bold. Returns the height taken.
double drawParagraph(const Drawing& drawing, const std::string& lead, const std::string& text, Point at,
                     double width) {
    const std::string whole = lead.empty() || text.empty() ? lead + text : lead + ": " + text;
    return 2 + drawing.canvas
                   .text({at.x, at.y + 2}, whole,
                         {.size = drawing.style.sizes.small - 0.5,
                          .colour = drawing.palette.ink,
                          .width = width,
                          .boldBytes = std::min(whole.size(), lead.empty() ? 0 : lead.size() + 1)})
                   .height;
}

/// In two columns, if there is the width, and of about one height.
double drawSpecialRules(const Drawing& drawing, const std::vector<SpecialRule>& rules, Point at,
                        double width) {
    constexpr double gutter = 12;
    const bool inTwo = width > 360 && rules.size() > 1;
    const double column = inTwo ? (width - gutter) / 2 : width;
    std::vector<double> heights;
    double whole = 0;
    for (const SpecialRule& rule : rules) {
        whole += heights.emplace_back(drawParagraph(drawing.dry(), rule.name, rule.text, {}, column));
    }
    double first = 0;
    double second = 0;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const bool onTheRight =
            inTwo && index > 0 && (second > 0 || first + (heights[index] / 2) > whole / 2);
        double& used = onTheRight ? second : first;
        if (drawing.canvas.paints()) {
            drawParagraph(drawing, rules[index].name, rules[index].text,
                          {at.x + (onTheRight ? column + gutter : 0), at.y + used}, column);
        }
        used += heights[index];
    }
    return std::max(first, second);
}

}  // namespace

bool isDetailed(const Sheet& sheet) {
    constexpr std::size_t mostTracksInAPanel = 3;
    return !sheet.tables.empty() || !sheet.weaponFacts.empty() || !sheet.rules.empty() ||
           !sheet.weapons.empty() || !sheet.honours.empty() || sheet.tracks.size() > mostTracksInAPanel;
}

double drawDetails(const Drawing& drawing, const UnitRecord& record, Point at, double width) {
    const Sheet& sheet = record.sheet;
    double y = at.y + drawModels(drawing, record, at, width);
    y += drawTrackGrid(drawing, sheet, {at.x, y}, width);
    std::vector<Figures> tables{factsAsATable(drawing, sheet),
                                tableOfFacts(sheet.weaponFacts, drawing.view.scale)};
    tables.insert(tables.end(), sheet.tables.begin(), sheet.tables.end());
    for (const Figures& table : tables) {
        if (!table.rows.empty()) {
            y = drawAll(drawing.canvas,
                        setTable(drawing.canvas, drawing.palette, table, {width, drawing.style.sizes.small}),
                        {at.x, y + 2});
        }
    }
    for (const auto& [lead, text] : {std::pair<std::string, std::string>{"Carries", cellOf(sheet.weapons)},
                                     {"Honours", join(sheet.honours, "; ")},
                                     {"", drawing.style.shown.notes ? record.notes : ""}}) {
        y += text.empty() ? 0 : drawParagraph(drawing, lead, text, {at.x, y}, width);
    }
    return y + drawSpecialRules(drawing, sheet.rules, {at.x, y}, width) - at.y;
}

}  // namespace adjutant::reports

#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include <wx/timer.h>

#include "gui/widgets/canvas_panel.h"
#include "reports/map/map_drawing.h"

namespace adjutant::gui {

/// The map: it zooms and pans by itself, and reports what is dragged or opened.
class MapCanvas : public CanvasPanel {
public:
    struct Hooks {
        std::function<void(const reports::ForceMark&)> pickForce;
        /// While the picked force is dragged over places, and once more, with `dropped`, when it is let go on
        /// one.
        std::function<void(PlaceId, bool dropped)> aimForce;
        std::function<void(const reports::MapLayout&)> arrange;
        std::function<void(PlaceId, PlaceId)> drawRoad;
        std::function<void(reports::Point)> addPlace;
        std::function<void(PlaceId)> openPlace;
        std::function<void(RoadId)> openRoad;
    };

    MapCanvas(wxWindow* parent, Hooks hooks);

    /// The view must last until the next call. One that is not `live` can be looked at but not changed.
    void show(const View& view, bool live);
    void setUnderlay(reports::Underlay underlay);
    /// Plays a war's last marches, in a second or two.
    void playMarches();
    void setRoute(std::vector<Leg> route);
    void setDrawingRoads(bool drawing) { drawingRoads_ = drawing; }
    void zoomBy(double factor, std::optional<reports::Point> about = std::nullopt);
    void fit();

    /// As last drawn.
    [[nodiscard]] const reports::MapMarks& marks() const { return marks_; }

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;

private:
    enum class Drag { None, Pan, Place, Road, Force };

    [[nodiscard]] std::optional<PlaceId> placeAt(reports::Point point) const;
    [[nodiscard]] std::optional<PlaceId> targetAt(reports::Point point) const;
    void press(const wxMouseEvent& event);
    void move(const wxMouseEvent& event);
    void release(const wxMouseEvent& event);
    void open(const wxMouseEvent& event);

    Hooks hooks_;
    const View* view_ = nullptr;
    bool live_ = true;
    bool drawingRoads_ = false;
    reports::MapLayout layout_;
    /// What the layout was made from, so that it is made again only when that changes.
    std::vector<int> laidOutFrom_;
    reports::Underlay underlay_;
    wxTimer frames_;
    /// While the marches are playing.
    std::optional<std::chrono::steady_clock::time_point> marchesBegan_;
    /// Why there is no map to see, if there is none.
    std::string refusal_;
    std::vector<Leg> route_;
    reports::MapFrame frame_;
    /// Until the referee zooms or pans, the whole map is kept in sight.
    bool fitted_ = true;
    reports::MapMarks marks_;

    Drag drag_ = Drag::None;
    bool moved_ = false;
    reports::Point start_;
    reports::Point pointer_;
    std::optional<PlaceId> held_;
    std::optional<PlaceId> aimedAt_;
};

}  // namespace adjutant::gui

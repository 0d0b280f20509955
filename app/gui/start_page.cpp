#include "gui/start_page.h"

#include <algorithm>
#include <memory>
#include <span>

#include <cairo.h>
#include <wx/filename.h>
#include <wx/wx.h>

#include "base/paths.h"
#include "base/refusal.h"
#include "gui/widgets/drawn_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "reports/draw/heraldry.h"
#include "reports/draw/style.h"
#include "reports/play/table_sketch.h"
#include "session/new_campaign.h"

namespace adjutant::gui {
namespace {

constexpr int buttonWidth = 250;
constexpr reports::Size tileSize{195, 130};

wxBitmap tileFor(const wxWindow& window, const View* view) {
    const double scale = window.GetDPIScaleFactor();
    const wxSize pixels(static_cast<int>(tileSize.width * scale), static_cast<int>(tileSize.height * scale));
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.x, pixels.y), cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> context(cairo_create(surface.get()), cairo_destroy);
    cairo_scale(context.get(), scale, scale);
    const reports::Canvas canvas(context.get(), reports::Style::usual().textFont);
    const reports::Box whole{0, 0, tileSize.width, tileSize.height};
    canvas.fill(whole, palette().paper);
    if (view != nullptr) {
        reports::drawThumbnail(canvas, *view, palette(), whole);
    }
    cairo_surface_flush(surface.get());

    wxImage image(pixels);
    const std::span cells(reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get())),
                          static_cast<std::size_t>(pixels.x) * static_cast<std::size_t>(pixels.y));
    for (int index = 0; const std::uint32_t cell : cells) {
        image.SetRGB(index % pixels.x, index / pixels.x, (cell >> 16U) & 255U, (cell >> 8U) & 255U,
                     cell & 255U);
        ++index;
    }
    return {image, -1, scale};
}

double drawMasthead(const reports::Canvas& canvas, reports::Size area) {
    const reports::Palette colours = palette();
    const reports::Colour colour = colours.decks.front();
    reports::drawEmblem(canvas, emblems::swords(), {28, 16, 52, 52}, colour, colours.paper);
    canvas.text({94, 6}, "Adjutant", {.size = 44, .colour = colours.ink, .bold = true, .heading = true});
    canvas.label({96, 56, area.width - 100, 22},
                 "The referee's assistant for wargames with miniatures. Every move is saved as you make it.",
                 {.size = 16, .colour = colours.faint(), .italic = true, .heading = true});
    canvas.fill({20, area.height - 6, area.width - 40, 2}, colour);
    canvas.fill({20, area.height - 2, area.width - 40, 1}, colour);
    return 0;
}

std::string lastPlayed(const std::filesystem::path& path) {
    const wxFileName file(wx(textOf(path)));
    return file.FileExists() ? utf8(file.GetModificationTime().Format("%d %b")) : "in its backups";
}

}  // namespace

StartPage::StartPage(wxWindow* parent, const Hooks& hooks)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "Start page") {
    SetBackgroundColour(colourOf(palette().paper));
    auto* masthead = new DrawnPanel(this, "Adjutant", drawMasthead);
    masthead->SetMinSize({-1, static_cast<int>(FromDIP(92) * preferences::zoom())});

    auto* own = new wxBoxSizer(wxVERTICAL);
    const std::vector<std::filesystem::path> recent = preferences::recentFiles();
    if (!recent.empty()) {
        addHeading(*own, "Carry on", 1.5);
    }
    constexpr std::size_t mostShown = 6;
    for (const std::filesystem::path& path : std::span(recent).first(std::min(mostShown, recent.size()))) {
        wxWindow* button = makeButton(textOf(path.stem()) + "  \u00b7  " + lastPlayed(path),
                                      [hooks, path] { hooks.open(path); });
        button->SetToolTip(wx(textOf(path)));
        own->Add(button, wxSizerFlags().Border(wxBOTTOM));
        likeliest_ = likeliest_ != nullptr ? likeliest_ : button;
    }
    addHeading(*own, "Your own armies", 1.5);
    for (const auto& [label, press] : {std::pair{"New battle\u2026", hooks.makeBattle},
                                       {"New campaign\u2026", hooks.makeNew},
                                       {"New war by turns\u2026", hooks.makeWar},
                                       {"Make my own game\u2026", hooks.makeGame},
                                       {"Open a file\u2026", hooks.browse}}) {
        own->Add(makeButton(label, press), wxSizerFlags().Border(wxBOTTOM));
    }

    auto* tries = new wxBoxSizer(wxVERTICAL);
    addHeading(*tries, "Try a sample", 1.5);
    auto* tiles = new wxGridSizer(5, FromDIP(wxSize(8, 8)));
    for (const Sample& sample : samples()) {
        wxWindow* tile = makeTile(sample, [hooks, sample] { hooks.playSample(sample); });
        tiles->Add(tile, wxSizerFlags().Expand());
        likeliest_ = likeliest_ != nullptr ? likeliest_ : tile;
    }
    tries->Add(tiles);

    auto* both = new wxBoxSizer(wxHORIZONTAL);
    both->Add(own, wxSizerFlags().Border(wxLEFT | wxRIGHT, FromDIP(24)));
    both->Add(tries);
    auto* page = new wxBoxSizer(wxVERTICAL);
    page->Add(masthead, wxSizerFlags().Expand());
    page->Add(both, wxSizerFlags().Border(wxBOTTOM));
    SetSizer(page);
    SetScrollRate(0, 10);
    Bind(wxEVT_SIZE, [this, tiles](wxSizeEvent& event) {
        tiles->SetCols(std::clamp((GetClientSize().x - FromDIP(buttonWidth + 56)) /
                                      (tiles->GetChildren().front()->GetMinSize().x + FromDIP(8)),
                                  1, 6));
        event.Skip();
    });
    // One at a time, so that the page is there at once.
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
        drawTiles();
        event.RequestMore(!undrawn_.empty());
    });
}

void StartPage::drawTiles() {
    if (!undrawn_.empty()) {
        const View view = previewOf(undrawn_.front().second);
        undrawn_.front().first->SetBitmap(tileFor(*this, &view), wxTOP);
        undrawn_.pop_front();
    }
}

void StartPage::addHeading(wxSizer& column, const wxString& text, double size) {
    auto* heading = new wxStaticText(this, wxID_ANY, text);
    wxFont font = fontAt(size).Bold();
    const wxString face = wx(reports::Style::usual().headingFont).BeforeFirst(',');
    heading->SetFont(font.SetFaceName(face) ? font : fontAt(size).Bold());
    heading->SetForegroundColour(colourOf(palette().decks.front()));
    column.AddSpacer(FromDIP(12));
    column.Add(heading, spaced(wxBOTTOM));
}

wxButton* StartPage::makeButton(const std::string& label, const std::function<void()>& press) {
    auto* button = new wxButton(
        this, wxID_ANY,
        wxControl::Ellipsize(literal(label), wxClientDC(this), wxELLIPSIZE_MIDDLE, FromDIP(buttonWidth - 30)),
        wxDefaultPosition, FromDIP(wxSize(buttonWidth, 40)));
    // Later, since opening a campaign destroys this page.
    button->Bind(wxEVT_BUTTON, [press](wxCommandEvent&) { wxTheApp->CallAfter(press); });
    return button;
}

wxWindow* StartPage::makeTile(const Sample& sample, const std::function<void()>& press) {
    auto* tile = makeButton(sample.title, press);
    tile->SetBitmap(tileFor(*this, nullptr), wxTOP);
    tile->SetMinSize(FromDIP(wxSize(235, 180)));
    tile->SetToolTip(wx(sample.about));
    undrawn_.emplace_back(tile, sample);
    return tile;
}

}  // namespace adjutant::gui

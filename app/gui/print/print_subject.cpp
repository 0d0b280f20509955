#include "gui/print/print_subject.h"

#include <algorithm>
#include <utility>

#include <wx/choicdlg.h>

#include "campaign/view/known_forces.h"
#include "gui/widgets/look.h"
#include "reports/pack/cards.h"
#include "session/queries/contents.h"
#include "session/queries/war_news.h"

namespace adjutant::gui {
namespace {

using Kind = reports::UnitChoice::Kind;
using reports::Setting;

std::vector<const reports::Report*> printable(const View& view) {
    std::vector<const reports::Report*> all;
    for (const reports::Report& report : reports::catalogue()) {
        if (report.pages && report.suits(view)) {
            all.push_back(&report);
        }
    }
    return all;
}

template <class Items, class Name>
std::vector<std::string> listed(std::vector<std::string> first, const Items& items, Name name) {
    std::ranges::transform(items, std::back_inserter(first), name);
    return first;
}

std::string titleOf(const reports::UnitChoice& choice) {
    if (choice.kind == Kind::Player) {
        return "Played by " + choice.name;
    }
    if (choice.kind == Kind::Place) {
        return "At " + choice.name;
    }
    if (choice.kind == Kind::Unit) {
        return choice.tag + "  " + choice.name;
    }
    return choice.side.empty() ? "All of " + choice.name : choice.name + " (" + choice.side + ")";
}

}  // namespace

PrintSubject::PrintSubject(wxWindow* parent, Controller& controller)
    : PrintForm(parent),
      controller_(controller),
      reports_(printable(controller.view())),
      readers_(readersOf(controller.view())),
      places_(controller.view().places),
      report_(addChoice("&What", listed({}, reports_, &reports::Report::title))),
      reader_(addChoice("&For", listed({"The referee"}, readers_,
                                       [&](const Seat& seat) {
                                           return seat.player.empty() ? controller.view().nameOf(*seat.side)
                                                                      : seat.player;
                                       }))),
      units_(addChoice("&Units", {})),
      place_(addChoice("&Battle", listed({"Every one"}, places_, &Place::name))),
      deck_(addChoice("D&eck", {"Every one"})),
      size_(addChoice("Si&ze", {"As many as fit on a page", "Half a page", "A full page",
                                "An index card for each unit"})),
      backs_(addChoice("Bac&ks", {"None: print on one side", "Behind the cards", "Behind every page"})),
      losses_(addCheck("Cross off &losses so far")),
      tables_(addCheck("Tables &in the spare space")) {
    losses_->SetValue(true);
    remember(size_, "print/size", 0);
    remember(backs_, "print/backs", static_cast<int>(reports::Backs::Cards));
    remember(tables_, "print/tables");
    reader_->SetToolTip("A print for one side holds only what that side knows.");
    reader_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
        readerIsForBriefing_ = false;
        event.Skip();
    });
    units_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
        if (chosen(units_) > groups_.size()) {
            pickUnits();
        }
        event.Skip();
    });
}

void PrintSubject::pickUnits() {
    wxArrayString names;
    wxArrayInt ticked;
    for (const reports::UnitChoice& single : singles_) {
        if (picked_.contains(*single.units.begin())) {
            ticked.push_back(static_cast<int>(names.size()));
        }
        names.push_back(wx(titleOf(single)));
    }
    if (wxGetSelectedChoices(ticked, "Tick the units to print.", "Units", names, this) >= 0) {
        picked_.clear();
        for (const int index : ticked) {
            picked_.insert(*singles_.at(static_cast<std::size_t>(index)).units.begin());
        }
    }
    if (picked_.empty()) {
        units_->SetSelection(0);
    }
}

/// A briefing needs a side. One picked for that alone must not cut the enemy out of the next report.
void PrintSubject::chooseReader() {
    const bool briefing = report().forOneSeat;
    if (briefing && chosen(reader_) == 0 && !readers_.empty()) {
        reader_->SetSelection(1);
        readerIsForBriefing_ = true;
    } else if (!briefing && std::exchange(readerIsForBriefing_, false)) {
        reader_->SetSelection(0);
    }
}

View PrintSubject::settle() {
    chooseReader();
    View view =
        viewWithNews(controller_.session(), chosen(reader_) > 0 ? readers_.at(chosen(reader_) - 1) : Seat{});
    groups_.clear();
    for (const Kind kind : {Kind::Side, Kind::Player, Kind::Place, Kind::Formation}) {
        const std::vector<reports::UnitChoice> some = reports::unitChoices(view, kind);
        if (some.size() > 1 || kind == Kind::Player || kind == Kind::Formation) {
            groups_.insert(groups_.end(), some.begin(), some.end());
        }
    }
    singles_ = reports::unitChoices(view, Kind::Unit);
    std::vector<std::string> titles = listed({"All"}, groups_, titleOf);
    titles.emplace_back("Those that I tick\u2026");
    refill(units_, titles);
    const std::vector<std::pair<wxWindow*, Setting>> rows{
        {units_, Setting::Units},  {place_, Setting::Place}, {deck_, Setting::Deck},
        {size_, Setting::Size},    {backs_, Setting::Backs}, {losses_, Setting::Losses},
        {tables_, Setting::Tables}};
    for (const auto& [control, setting] : rows) {
        showRow(control, report().heeds.contains(setting));
    }
    GetParent()->Layout();
    // Windows leaves pieces of the rows that have moved.
    GetParent()->Refresh();
    return view;
}

std::optional<std::set<UnitId>> PrintSubject::units() const {
    const std::size_t line = chosen(units_);
    if (line == 0 || !report().heeds.contains(Setting::Units)) {
        return std::nullopt;
    }
    return line > groups_.size() ? picked_ : groups_[line - 1].units;
}

reports::ReportOptions PrintSubject::options(const View& view, reports::Paper paper) {
    const Session& session = controller_.session();
    reports::ReportOptions options{
        .paper = std::move(paper),
        .losses = losses_->GetValue(),
        .place = chosen(place_) > 0 ? std::optional(places_.at(chosen(place_) - 1).id) : std::nullopt,
        .picture = pictureOf(session, view),
        .units = units(),
        .size = static_cast<reports::SheetSize>(chosen(size_)),
        .tables = tables_->GetValue(),
        .backs = static_cast<reports::Backs>(chosen(backs_))};
    options.drawOn(view, *session.rules()->game, session.rules()->book, flagPicturesOf(session, view));
    refill(deck_, listed({"Every one"}, reports::deckTitles(options.kit), std::identity()));
    options.deck = chosen(deck_) > 0 ? utf8(deck_->GetStringSelection()) : "";
    return options;
}

}  // namespace adjutant::gui

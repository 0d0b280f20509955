#include "gui/print/print_looks.h"

#include <algorithm>

#include <wx/utils.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "reports/draw/style_file.h"

namespace adjutant::gui {
namespace {

constexpr int marginStep = 5;
constexpr const char* styleFiles = "Print styles (*.toml)|*.toml";

std::vector<std::string> marginNames() {
    std::vector<std::string> names{"Usual"};
    for (int margin = marginStep; margin <= reports::mostMargin; margin += marginStep) {
        names.push_back(std::to_string(margin) + " mm");
    }
    return names;
}

std::vector<std::string> labelled(std::vector<std::string> first, const std::vector<std::string>& words) {
    std::ranges::transform(words, std::back_inserter(first), labelFor);
    return first;
}

std::vector<std::string> flagWords() {
    return liveryFields().back().words;
}

/// The line of a list that begins with "Usual".
int lineOf(const std::vector<std::string>& words, const std::string& word) {
    const auto found = std::ranges::find(words, word);
    return found != words.end() ? static_cast<int>(found - words.begin()) + 1 : 0;
}

}  // namespace

PrintLooks::PrintLooks(wxWindow* parent, Controller& controller)
    : PrintForm(parent),
      controller_(controller),
      sides_(controller.view().sides),
      style_(preferences::text("print/style", reports::styleNames().front())),
      ownStyle_(preferences::text("print/own-style", "")),
      paper_(addChoice("P&aper", {"A4", "Letter"})),
      margins_(addChoice("&Margins", marginNames())),
      styles_(addChoice("St&yle", {})),
      large_(addCheck("Lar&ge print")),
      plainInk_(addCheck("Black a&nd white, to save ink")),
      side_(addChoice("&Side", {})),
      colour_(addChoice("C&olour", labelled({"Usual"}, liveryColours()))),
      flag_(addChoice("Flag", labelled({"Usual"}, flagWords()))) {
    remember(paper_, "letter-paper", reports::Paper::usual().name == reports::Paper::letter().name ? 1 : 0);
    remember(margins_, "print/margins", 0);
    remember(large_, "print/large");
    remember(plainInk_, "print/black-and-white");
    std::vector<std::string> names(sides_.size());
    std::ranges::transform(sides_, names.begin(), &SideView::name);
    refill(side_, names);
    flag_->SetString(flag_->GetCount() - 1, wx("A picture of my own\u2026"));
    for (wxWindow* row : {side_, colour_, flag_}) {
        showRow(row, !sides_.empty());
    }
    if (std::error_code error; !std::filesystem::exists(pathOf(ownStyle_), error)) {
        style_ = style_ == ownStyle_ ? reports::styleNames().front() : style_;
        ownStyle_.clear();
    }
    listStyles();
    showLivery();
}

void PrintLooks::listStyles() {
    const std::vector<std::string> builtIn = reports::styleNames();
    std::vector<std::string> lines = labelled({}, builtIn);
    if (!ownStyle_.empty()) {
        lines.push_back(textOf(pathOf(ownStyle_).filename()));
    }
    lines.insert(lines.end(), {"A style file\u2026", "Make a copy to change\u2026"});
    refill(styles_, lines);
    styles_->SetSelection(style_ == ownStyle_ ? static_cast<int>(builtIn.size())
                                              : std::max(0, lineOf(builtIn, style_) - 1));
}

void PrintLooks::chooseStyle() {
    const std::vector<std::string> builtIn = reports::styleNames();
    const std::size_t line = chosen(styles_);
    const std::size_t fromEnd = styles_->GetCount() - 1 - line;
    listStyles();  // in case what follows is refused or given up
    const std::filesystem::path folder =
        std::filesystem::absolute(controller_.session().path()).parent_path();
    if (fromEnd > 1) {
        style_ = line < builtIn.size() ? builtIn[line] : ownStyle_;
    } else if (fromEnd == 1) {
        if (const auto path = askWhatToOpen(this, {"A style file", styleFiles, folder})) {
            style_ = ownStyle_ = textOf(*path);
        }
    } else if (const auto copy = askWhereToSave(this, {"Save a copy of the style", styleFiles, folder},
                                                "my style.toml", false)) {
        reports::copyStyle(style_, *copy);
        style_ = ownStyle_ = textOf(*copy);
        wxLaunchDefaultApplication(wx(style_));
    }
    preferences::setText("print/style", style_);
    preferences::setText("print/own-style", ownStyle_);
    listStyles();
}

void PrintLooks::showLivery() {
    const SideView* side =
        sides_.empty() ? nullptr : findById(controller_.view().sides, sides_.at(chosen(side_)).id);
    if (side != nullptr) {
        colour_->SetSelection(lineOf(liveryColours(), side->livery.colour));
        flag_->SetSelection(lineOf(flagWords(), side->livery.flag));
    }
}

void PrintLooks::changeLivery(const wxObject* control) {
    const SideView& side = sides_.at(chosen(side_));
    const bool colour = control == colour_;
    const std::size_t line = chosen(colour ? colour_ : flag_);
    const std::vector<std::string> words = colour ? liveryColours() : flagWords();
    const std::string word = line > 0 ? words.at(line - 1) : "";
    showLivery();  // in case what follows is refused or given up
    if (word != pictureFlag) {
        controller_.perform(
            {"set", {{"side", side.name}, {"field", colour ? "colour" : "flag"}, {"value", word}}});
    } else if (const auto path = askWhatToOpen(this, {"A picture for the flag", pictureFiles})) {
        const std::string bytes = readWholeFile(*path);
        const reports::Picture readable(bytes);
        controller_.setFlagPicture(side.id, bytes);
    }
}

void PrintLooks::heed(const wxObject* control) {
    if (control == styles_) {
        chooseStyle();
    } else if (control == colour_ || control == flag_) {
        changeLivery(control);
    }
    showLivery();
}

os::WriteTime PrintLooks::styleTime() const {
    return style_ == ownStyle_ ? os::lastWritten(pathOf(style_)) : os::WriteTime();
}

bool PrintLooks::styleHasChanged() const {
    return styleTime() != styleRead_;
}

reports::Paper PrintLooks::paper(std::vector<std::string>& warnings) {
    reports::Paper paper = chosen(paper_) == 1 ? reports::Paper::letter() : reports::Paper::a4();
    if (margins_->GetSelection() > 0) {
        paper.setMargins(margins_->GetSelection() * marginStep);
    }
    styleRead_ = styleTime();
    paper.style = reports::styleNamed(style_, &warnings);
    if (plainInk_->GetValue()) {
        paper.style.palette = reports::Palette::blackAndWhite();
    }
    return large_->GetValue() ? paper.inLargePrint() : paper;
}

}  // namespace adjutant::gui

#include "gui/tools/dice_tray_dialog.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/textctrl.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/battle/dice_tray.h"
#include "decoding/text_file.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/drawn_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "gui/widgets/tool_dialog.h"
#include "gui/widgets/worker.h"
#include "reports/draw/bar_chart_drawing.h"
#include "reports/draw/dice_drawing.h"
#include "session/queries/log.h"

namespace adjutant::gui {
namespace {

constexpr const char* tableFiles = "Tables|*.txt;*.csv";

constexpr int entriesSearched = 200;

class DiceTrayDialog : public ToolDialog {
public:
    DiceTrayDialog(wxWindow* parent, Controller* controller, const TrayContents& contents)
        : ToolDialog(parent, "Dice tray"), controller_(controller) {
        addTopRow();
        auto* side = new wxBoxSizer(wxVERTICAL);
        table_ = addEntry(*side, "&Table", wxTE_MULTILINE, spaced(wxALL, 1));
        table_->SetToolTip(
            "If the totals mean something, give a row to a line:\n2-5 Rain\n6-9 Fair\n10+ Fog");
        history_ = addEntry(*side, "&History of throws", wxTE_MULTILINE | wxTE_READONLY, spaced(wxALL, 1));
        picture_ = new DrawnPanel(this, "Throw", std::bind_front(&DiceTrayDialog::draw, this));
        auto* middle = new wxBoxSizer(wxHORIZONTAL);
        middle->Add(picture_, spaced(wxALL, 7));
        middle->Add(side, wxSizerFlags(3).Expand());
        column->Add(middle, wxSizerFlags(1).Expand());
        addButton(*buttons, "&Open a table\u2026", [this] { attempt([this] { openTable(); }); });
        addButton(*buttons, "&Save the table\u2026", [this] { attempt([this] { saveTable(); }); });
        finish({1040, 620});

        dice_->ChangeValue(wx(contents.dice));
        table_->ChangeValue(wx(contents.table));
        for (wxTextCtrl* entry : {dice_, table_}) {
            entry->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { readTray(); });
        }
        readTray();
        attempt([this] { readHistory(); });
        dice_->SetFocus();
        dice_->SelectAll();
    }

    [[nodiscard]] TrayContents contents() const {
        return {utf8(dice_->GetValue()), utf8(table_->GetValue())};
    }

private:
    void addTopRow() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        dice_ = addEntry(*row, "&Dice", wxTE_PROCESS_ENTER, spaced(wxALL, 1));
        dice_->SetFont(fontAt(1.3));
        dice_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { roll(); });
        addButton(*row, "&Roll", [this] { roll(); });
        hidden_ = new wxCheckBox(this, wxID_ANY, "Hidden from the &players");
        hidden_->Show(controller_ != nullptr);
        row->Add(hidden_, wxSizerFlags().CenterVertical().DoubleBorder(wxRIGHT));
        for (const char* usual : {"d6", "2d6", "3d6", "d10", "d20", "d100"}) {
            addButton(
                *row, usual,
                [this, usual] {
                    dice_->SetValue(usual);
                    roll();
                },
                wxBU_EXACTFIT)
                ->SetMinSize(FromDIP(wxSize(52, 34)));
        }
        column->Add(row, wxSizerFlags().Expand());
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            problem_ = refusal.what();
        }
        picture_->update(wx(problem_.empty() ? join(result_, " ") + " " + about_ : problem_));
    }

    /// A table's gaps are found from the odds, so even reading it is left to the other thread.
    void readTray() {
        result_.clear();
        thrown_.clear();
        total_.reset();
        worker_.run([this, typed = contents()](const std::atomic<bool>* abandoned, const Worker::Post& post) {
            std::optional<Tray> tray;
            std::optional<Distribution> odds;
            std::string words;
            try {
                odds = distributionOf(tray.emplace(typed.dice, typed.table).dice, abandoned);
                words = describeOdds(tray->dice, *odds);
            } catch (const Refusal& refusal) {
                words = refusal.what();
            }
            post([this, tray, odds, words] {
                tray_ = tray;
                odds_ = odds;
                about_ = tray ? words : "";
                attempt([&] { problem_ = tray ? "" : words; });
            });
        });
    }

    void roll() {
        attempt([this] {
            const Tray tray(contents().dice, contents().table);
            problem_.clear();
            if (controller_ == nullptr || controller_->snapshot().pending) {
                const LooseThrow loose = throwLoose(tray, std::nullopt);
                show(loose.events, loose.lines);
                result_.emplace_back(
                    controller_ != nullptr ? "An action is waiting, so this throw is not in the log." : "");
                return;
            }
            Request request{throwActionName,
                            {{"dice", toText(tray.dice)},
                             {"hidden", hidden_->GetValue() ? "yes" : "no"},
                             {"place", controller_->view().nameOf(controller_->table())}}};
            if (!tray.table.rows.empty()) {
                request.arguments.emplace_back("table", tray.table.onOneLine());
            }
            controller_->perform(request);
            readLog(controller_->session(), {}, 1,
                    [this](const LogEntry& entry) { show(entry.events, entry.lines); });
        });
        dice_->SetFocus();
        dice_->SelectAll();
    }

    void show(const std::vector<Event>& events, const std::vector<Line>& lines) {
        result_.resize(lines.size());
        std::ranges::transform(lines, result_.begin(), &Line::text);
        thrown_.resize(events.size());
        std::ranges::transform(events, thrown_.begin(), &Event::dice);
        total_ = totalIn(events);
        remember(lines);
    }

    void remember(const std::vector<Line>& lines) {
        if (!lines.empty()) {
            history_->ChangeValue(wx(lines.front().text) + "\n" + history_->GetValue());
        }
    }

    void readHistory() {
        if (controller_ != nullptr) {
            readLog(controller_->session(), {}, entriesSearched, [this](const LogEntry& entry) {
                remember(entry.action == throwActionName ? entry.lines : std::vector<Line>{});
            });
        }
    }

    void openTable() {
        if (const auto path =
                askWhatToOpen(this, {"Open a table", tableFiles, preferences::campaignFolder()})) {
            table_->SetValue(wx(readTextFile(*path)));
        }
    }

    void saveTable() {
        if (const auto path = askWhereToSave(
                this, {"Save the table", tableFiles, preferences::campaignFolder()}, "Table.txt")) {
            if (const std::string ending = fold(textOf(path->extension()));
                ending != ".txt" && ending != ".csv") {
                throw Refusal("A table is saved as text. Give it a name that ends in .txt.");
            }
            writeWholeFile(*path, contents().table + "\n");
        }
    }

    [[nodiscard]] double draw(const reports::Canvas& canvas, reports::Size area) const {
        const reports::Palette colours = palette();
        const double width = area.width - 28;
        if (!problem_.empty()) {
            return 28 + canvas.text({14, 14}, problem_, {.size = 15, .colour = colours.alarm, .width = width})
                            .height;
        }
        if (result_.empty()) {
            canvas.text(
                {14, 14},
                "Press Enter to roll.\n\nTry 3d6+2, d% for percent dice, 4d6kh3 to keep the highest three, "
                "38d10<=3 to count hits, or 3d6! to throw each six again.\n\nTo roll on a table, type its "
                "rows at "
                "the side, such as 2-5 Rain.",
                {.size = 14, .colour = colours.faint(), .width = width});
        } else {
            const std::string& headline = result_.front();
            canvas.text({14, 10}, headline,
                        {.size = lengthOf(headline) < 38 ? 30.0 : 17.0,
                         .colour = colours.ink,
                         .bold = true,
                         .width = width,
                         .lines = 2});
            reports::drawDice(canvas, colours, thrown_, {14, 58, width, 96}, 72);
            canvas.text({14, 158}, join({result_.begin() + 1, result_.end()}, " "),
                        {.size = 12, .colour = colours.faint(), .width = width, .lines = 2});
        }
        canvas.line({14, 196}, {14 + width, 196}, colours.rule(), 1);
        return drawOdds(canvas, {14, 204, width, std::max(170.0, area.height - 214)});
    }

    [[nodiscard]] double drawOdds(const reports::Canvas& canvas, reports::Box box) const {
        const reports::Palette colours = palette();
        std::string words = about_;
        if (odds_ && total_) {
            words += "\n" + std::to_string(*total_) +
                     " or less: " + percentText(odds_->between(odds_->least, *total_)) + ".  " +
                     std::to_string(*total_) +
                     " or more: " + percentText(odds_->between(*total_, odds_->most())) + ".";
        }
        const double taken =
            std::max(
                34.0,
                canvas.text({box.x, box.y}, words, {.size = 12, .colour = colours.ink, .width = box.width})
                    .height) +
            6;
        if (!tray_ || !odds_) {
            return 0;
        }
        const BarChart chart = chartOf(*tray_, *odds_, 40, total_);
        if (!tray_->table.rows.empty()) {
            return box.y + taken + 8 +
                   reports::drawBarRows(canvas, colours, chart, {box.x, box.y + taken}, box.width,
                                        colours.sides[1]);
        }
        reports::drawBarChart(canvas, colours, chart, {box.x, box.y + taken, box.width, box.height - taken},
                              colours.sides[1]);
        return box.bottom();
    }

    Controller* controller_;
    wxTextCtrl* dice_ = nullptr;
    wxTextCtrl* table_ = nullptr;
    wxTextCtrl* history_ = nullptr;
    wxCheckBox* hidden_ = nullptr;
    DrawnPanel* picture_ = nullptr;
    std::optional<Tray> tray_;
    std::optional<Distribution> odds_;
    std::string about_;
    std::string problem_;
    std::vector<std::string> result_;
    std::vector<Throw> thrown_;
    std::optional<int> total_;
    Worker worker_;
};

}  // namespace

void showDiceTray(wxWindow* parent, Controller* controller, TrayContents& contents) {
    DiceTrayDialog dialog(parent, controller, contents);
    dialog.ShowModal();
    contents = dialog.contents();
}

}  // namespace adjutant::gui

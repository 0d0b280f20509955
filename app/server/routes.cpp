#include "server/routes.h"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "base/paths.h"
#include "base/text.h"
#include "campaign/view/filter.h"
#include "db/journal.h"
#include "db/log_store.h"
#include "db/unusable_file.h"
#include "json/boards.h"
#include "json/play.h"
#include "reports/page/page_image.h"
#include "reports/play/television.h"
#include "reports/war/war_reports.h"
#include "server/page_json.h"
#include "session/queries/log.h"
#include "session/queries/odds_report.h"
#include "session/queries/trials.h"
#include "session/queries/war_news.h"
#include "templates/built_in.h"

namespace adjutant::server {
namespace {

HttpReply jsonReply(const Json& json) {
    return {.body = dump(json, -1)};
}

HttpReply pageFile(std::string_view path) {
    static const std::map<std::string_view, std::pair<std::string_view, const char*>> files{
        {"/", {"index.html", "text/html; charset=utf-8"}},
        {"/page.js", {"page.js", "text/javascript; charset=utf-8"}},
        {"/page.css", {"page.css", "text/css; charset=utf-8"}},
        {"/icon.svg", {"icon.svg", "image/svg+xml"}}};
    const auto found = files.find(path);
    if (found == files.end()) {
        return errorReply(404, "There is no such page. Scan your seat's code again.");
    }
    return {200,
            std::string(std::ranges::find(pageFiles(), found->second.first, &BuiltInFile::path)->contents),
            found->second.second};
}

/// A message about the file is for the referee, and would tell a phone where he keeps it.
HttpReply guarded(const std::string& file, const std::function<HttpReply()>& work) {
    HttpReply unavailable =
        errorReply(503, "The referee's file cannot be used just now. Nothing was done. Tell him.");
    try {
        return work();
    } catch (const BadMessage& refusal) {
        return errorReply(400, refusal.what());
    } catch (const NotYours& refusal) {
        return errorReply(403, refusal.what());
    } catch (const OutOfDate& refusal) {
        return errorReply(409, refusal.what());
    } catch (const UnusableFile&) {
        return unavailable;
    } catch (const Refusal& refusal) {
        return std::string_view(refusal.what()).find(file) != std::string_view::npos
                   ? unavailable
                   : errorReply(422, refusal.what());
    } catch (const std::exception&) {
        return errorReply(500,
                          "Adjutant has met a fault of its own, and has changed nothing. Tell the referee.");
    }
}

Json logJson(const Session& session, const Chair& chair, std::string_view query) {
    const std::optional<int> last =
        query.starts_with("last=") ? wholeNumber(query.substr(query.find('=') + 1)) : std::nullopt;
    if (!query.empty() && last.value_or(0) < 1) {
        throw BadMessage("The log takes only 'last', a number from 1.");
    }
    Json entries = Json::array();
    if (chair.seat) {
        readLog(session, *chair.seat, last, [&](const LogEntry& entry) { entries.push_back(toJson(entry)); });
    } else {
        entries =
            arrayOf(recentEntries(session, std::nullopt,
                                  static_cast<std::size_t>(last.value_or(std::numeric_limits<int>::max()))),
                    [](const LogEntry& entry) { return toJson(entry); });
    }
    return {{"entries", entries}};
}

HttpReply televisionPicture(const LoadedRules& rules, const PlayersView& shown, bool dark) {
    const View& view = shown.spectacle.view;
    KitOrder order{{rules.book, view.scale}};
    std::ranges::transform(view.sides, std::back_inserter(order.sides), &SideView::id);
    const std::vector<PrintedDeck> decks = rules.game->kit(order).decks;
    const reports::Palette palette = dark ? reports::Palette::dark() : reports::Palette::light();
    constexpr reports::Size screen{960, 540};
    constexpr double scale = 2;
    return {200,
            reports::imageOf({screen.width * scale, screen.height * scale}, true,
                             [&](const reports::Canvas& canvas) {
                                 canvas.placed({}, scale, 0, [&](const reports::Canvas& on) {
                                     on.fill({0, 0, screen.width, screen.height}, palette.paper);
                                     reports::drawTelevision(
                                         {on.withFonts("DejaVu Sans", reports::Style::usual().headingFont),
                                          view, palette, decks},
                                         {shown.headline, shown.side, shown.progress, shown.allows},
                                         shown.spectacle, screen);
                                 });
                             }),
            "image/png"};
}

}  // namespace

Routes::Routes(const std::filesystem::path& file, Hooks hooks)
    : session_(file),
      hooks_(std::move(hooks)),
      seating_(file, session_.state().campaign),
      replies_(seating_.repliesFile()) {}

bool Routes::mayAsk(const std::string& who) {
    constexpr double burst = 200;
    constexpr double aSecond = 40;
    const auto now = std::chrono::steady_clock::now();
    Allowance& allowance = allowances_.try_emplace(who, Allowance{burst, now}).first->second;
    allowance.left = std::min(
        burst, allowance.left +
                   (aSecond * std::chrono::duration<double>(now - std::exchange(allowance.at, now)).count()));
    const bool may = allowance.left >= 1;
    allowance.left -= may ? 1 : 0;
    return may;
}

void Routes::followSeating() {
    const std::vector<Chair> before = seating_.chairs();
    for (const std::string& token : seating_.follow(session_.state().campaign)) {
        hooks_.hangUp(token);
    }
    for (const Chair& chair : before) {
        if (const Chair* now = seating_.withToken(chair.token);
            now != nullptr && now->looksOnly != chair.looksOnly) {
            hooks_.signal({chair.token});
        }
    }
}

Outlook& Routes::outlookOf(const Chair& chair) {
    const auto [found, isNew] = outlooks_.try_emplace(chair.key, chair.seat);
    if (found->second.refresh(session_, table_) && !isNew && told_.erase(chair.token) == 0) {
        hooks_.signal({chair.token});
    }
    return found->second;
}

void Routes::catchUp() {
    static_cast<void>(guarded("", [this] {
        if (std::exchange(isStale_, false) || session_.hasMovedOnFrom(serial_) || seating_.hasChanged()) {
            serial_ = session_.state().serial;
            followSeating();
            for (const Chair& chair : seating_.chairs()) {
                if (outlooks_.contains(chair.key)) {
                    outlookOf(chair);
                }
            }
            told_.clear();
        }
        return HttpReply{};
    }));
}

// Whoever can read something of it has news for certain, so need not wait for his view to be worked out.
void Routes::announce() {
    std::vector<std::string> tokens;
    session_.readFile([&](const File& file) {
        const db::Step step = file.journal.nextUndo().value_or(db::Step{});
        const std::vector<Event> events = db::eventsOf(file.database, step.number);
        for (const Chair& chair : seating_.chairs()) {
            const Seat seat = chair.seat.value_or(Seat{bystander});
            const bool present = chair.seat ? std::ranges::count(step.present, numberOf(*seat.side)) > 0
                                            : step.battle.has_value();
            if (std::ranges::any_of(events, [&](const Event& event) {
                    return mayRead(event, seat.side, present, seat.player);
                })) {
                tokens.push_back(chair.token);
            }
        }
    });
    told_.insert(tokens.begin(), tokens.end());
    hooks_.signal(std::move(tokens));
}

Outcome Routes::act(const Chair& chair, const Message& message) {
    if (!message.moment || message.request.action.empty()) {
        throw BadMessage("Give the 'action', and the 'moment' of the view that you saw.");
    }
    Request request = message.request;
    request.needsApproval = seating_.needsApproval();
    for (;;) {
        const Outlook& outlook = outlookOf(chair);
        if (outlook.moment() != message.moment) {
            throw OutOfDate("Play has moved on since you looked, so nothing was done. Look again.");
        }
        request.serial = outlook.serial();
        try {
            return session_.act(request);
        } catch (const Overtaken&) {
            continue;
        }
    }
}

HttpReply Routes::change(const Chair& chair, std::string_view path, const Message& message) {
    const Which which{.seat = message.request.seat, .question = message.question};
    if (path == "/api/cancel") {
        return jsonReply({{"cancelled", session_.cancel(which)}});
    }
    if (path == "/api/back") {
        return jsonReply(toJson(Outcome{.pending = session_.back(which)}));
    }
    if (path == "/api/answer" && message.question.empty()) {
        throw BadMessage("Give the id of the 'question' that is answered.");
    }
    const Outcome outcome = path == "/api/do" ? act(chair, message) : session_.answer(message.value, which);
    if (outcome.done) {
        announce();
    }
    return jsonReply(toJson(outcome));
}

Routes::Answer Routes::consider(std::string_view path, const Request& request) {
    const State state = session_.state();
    if (path == "/api/prospects") {
        const Prospects prospects = prospectsOf(state, request.arguments, request.seat);
        const auto namesOf = [&](const std::vector<UnitId>& units) {
            return arrayOf(units, [&](UnitId unit) { return byId(state.campaign.forces.units, unit).name; });
        };
        return jsonReply({{"moves", arrayOf(prospects.moves, [](Square square) { return nameOf(square); })},
                          {"targets", namesOf(prospects.targets)}});
    }
    return [job = oddsFor(state, request)] {
        const OddsReport odds = job(nullptr);
        Json json = toJson(odds);
        json["lines"] = describe(odds);
        return jsonReply(json);
    };
}

Routes::Answer Routes::post(const Chair& chair, std::string_view path, Message message) {
    const bool onlyLooks = path == "/api/odds" || path == "/api/prospects";
    if (!onlyLooks && path != "/api/do" && path != "/api/answer" && path != "/api/back" &&
        path != "/api/cancel") {
        return errorReply(404, "Nothing can be sent there.");
    }
    if (!chair.seat || (chair.looksOnly && !onlyLooks)) {
        throw NotYours("This seat can only look. Ask the referee.");
    }
    message.request.seat = *chair.seat;
    if (onlyLooks) {
        return consider(path, message.request);
    }
    if (message.id.empty()) {
        throw BadMessage("Give the request an 'id' of your own, so that it is done only once.");
    }
    const std::string key = digestOf(chair.token + message.id);
    if (const HttpReply* sent = replies_.find(key)) {
        return *sent;
    }
    HttpReply reply = guarded(textOf(session_.path()), [&] { return change(chair, path, message); });
    if (reply.status < 500 && reply.status != 400) {
        replies_.add(key, reply);
    }
    if (reply.status == 200) {
        hooks_.changed();
    }
    return reply;
}

Routes::Answer Routes::get(const Chair& chair, std::string_view path, std::string_view query) {
    const Outlook& outlook = outlookOf(chair);
    const std::shared_ptr<const LoadedRules> rules = session_.rules();
    if (path == "/api/view") {
        return HttpReply{.body = outlook.viewJson()};
    }
    if (path == "/api/events") {
        return HttpReply{200, ": open\n\n", "text/event-stream", chair.token};
    }
    if (path == "/api/actions") {
        return jsonReply(actionsJson(*rules, outlook));
    }
    if (path == "/api/log") {
        return jsonReply(logJson(session_, chair, query));
    }
    if (path == "/api/screen") {
        return jsonReply(screenJson(*rules, chair, outlook));
    }
    if (path == "/api/kit") {
        return jsonReply(
            kitJson(*rules, chair.seat ? outlook.snapshot().view : outlook.display().spectacle.view));
    }
    if (path == "/api/packet" && chair.seat) {
        return jsonReply({{"text", reports::packetText(viewWithNews(session_, *chair.seat))}});
    }
    if (path == "/api/television" && !chair.seat) {
        return [rules, shown = outlook.display(), dark = query == "dark"] {
            return televisionPicture(*rules, shown, dark);
        };
    }
    return errorReply(path == "/api/packet" || path == "/api/television" ? 403 : 404,
                      "This seat has no such page.");
}

Routes::Answer Routes::route(const HttpRequest& request) {
    const std::string_view target = request.target;
    const std::string_view path = target.substr(0, target.find('?'));
    if (!isFromOurOwnPage(request)) {
        return errorReply(403, "Use the address in your seat's code.");
    }
    if (request.method != "GET" && request.method != "POST") {
        return errorReply(405, "Only GET and POST are served.");
    }
    if (!path.starts_with("/api/")) {
        return pageFile(path);
    }
    catchUp();
    const Chair* found = seating_.withToken(tokenOf(request));
    if (!mayAsk(found != nullptr ? found->key : "")) {
        return errorReply(429, "That is too many requests. Wait a moment.");
    }
    if (found == nullptr) {
        return errorReply(401, "This is no seat's code, or the referee has replaced it. Scan yours again.");
    }
    const Chair chair = *found;
    return request.method == "GET" ? get(chair, path, target.substr(std::min(target.size(), path.size() + 1)))
                                   : post(chair, path, readMessage(request.body));
}

void Routes::handle(const HttpRequest& request, const HttpServer::Respond& respond) {
    const std::string file = textOf(session_.path());
    Later later;
    HttpReply reply = guarded(file, [&] {
        Answer answer = route(request);
        if (auto* rest = std::get_if<Later>(&answer)) {
            later = std::move(*rest);
            return HttpReply{};
        }
        return std::get<HttpReply>(std::move(answer));
    });
    if (later) {
        hooks_.offload([file, later, respond] { respond(guarded(file, later)); });
    } else {
        respond(std::move(reply));
    }
    if (request.method == "POST") {
        catchUp();
    }
}

}  // namespace adjutant::server

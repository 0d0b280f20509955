#include "server/routes.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "support/campaign_test.h"
#include "support/files.h"
#include "support/matchers.h"

namespace adjutant::testing {
namespace {

using server::HttpReply;

/// The routes of one file, with no sockets.
struct Host {
    explicit Host(const std::filesystem::path& path)
        : file(path),
          routes(path, {[this](const std::vector<std::string>& tokens) {
                            for (const std::string& token : tokens) {
                                ++signals[token];
                            }
                        },
                        [this](std::string token) { hungUp.push_back(std::move(token)); },
                        [](const std::function<void()>& work) { work(); }, [] {}}) {}

    [[nodiscard]] server::Seating seating() const { return {file, Session(file).state().campaign}; }
    [[nodiscard]] std::string tokenOf(const std::string& seat) const { return seating().named(seat).token; }

    HttpReply raw(const server::HttpRequest& request) {
        HttpReply reply;
        routes.handle(request, [&](HttpReply given) { reply = std::move(given); });
        return reply;
    }

    HttpReply ask(const std::string& token, const std::string& path, const Json& body = {}) {
        return raw({body.is_null() ? "GET" : "POST", "/api/" + path, "127.0.0.1:8642", "", "Bearer " + token,
                    body.dump()});
    }
    Json view(const std::string& seat) { return Json::parse(ask(tokenOf(seat), "view").body); }

    Json volley(const std::string& seat, const std::string& id, const std::string& unit = "Firelocks") {
        return {{"id", id},
                {"moment", view(seat)["moment"]},
                {"action", "fire"},
                {"arguments", {{"unit", unit}, {"target", "Redcoats"}, {"range", 1}, {"cover", false}}}};
    }

    std::filesystem::path file;
    std::map<std::string, int> signals;
    std::vector<std::string> hungUp;
    server::Routes routes;
};

class Phones : public CampaignTest {
protected:
    void SetUp() override {
        useLibrary(folder.path());
        createOnCard("royalist-fire");
        text("do set unit=Firelocks field=player value=Left");
        text("do set unit=Whitecoats field=player value=Right");
        host = std::make_unique<Host>(file);
    }

    HttpReply send(const std::string& seat, const std::string& path, const Json& body) {
        return host->ask(host->tokenOf(seat), path, body);
    }
    void answerTheStake() {
        send("Parliament", "answer",
             {{"id", "stake"},
              {"question", host->view("Parliament")["pending"]["question"]["id"]},
              {"value", 0}});
    }

    const std::vector<std::string> gets{"view",   "actions", "log",    "events",
                                        "screen", "kit",     "packet", "television"};
    const std::vector<std::string> posts{"do", "answer", "back", "cancel", "odds", "prospects"};
    std::unique_ptr<Host> host;
};

TEST_F(Phones, TheViewTheActionsAndTheLogAreThoseOfTheCommandLine) {
    Json view = host->view("Left");
    view.erase("moment");
    EXPECT_EQ(view, json("show --as Left"));
    EXPECT_EQ(Json::parse(send("Left", "actions", {}).body), json("actions --as Left"));
    EXPECT_EQ(Json::parse(send("Left", "log", {}).body), json("log --as Left"));
}

TEST_F(Phones, EveryRouteIsClosedToNoTokenAndToAReplacedOneAndEachSeatDoesOnlyItsOwn) {
    const std::string old = host->tokenOf("Right");
    text("seats --replace Right --look-only Royalist");
    const std::string before = tablesOf(file);
    const Json volley = host->volley("Left", "one");
    EXPECT_THAT(host->hungUp, ElementsAre(old));
    for (const std::string& token : {std::string(), old, old.substr(1), std::string("x")}) {
        for (const std::string& path : gets) {
            EXPECT_EQ(host->ask(token, path).status, 401) << path;
        }
        for (const std::string& path : posts) {
            EXPECT_EQ(host->ask(token, path, volley).status, 401) << path;
        }
    }
    for (const char* seat : {"Right", "Royalist", "Parliament", "Public"}) {
        Json his = volley;
        his["moment"] = host->view(seat)["moment"];
        EXPECT_EQ(send(seat, "do", his).status, 403) << seat;
        for (const std::string& path : gets) {
            EXPECT_THAT(send(seat, path, {}).status, ::testing::AnyOf(200, 403, 422)) << path;
        }
        for (const std::string& path : posts) {
            his["id"] = path;
            EXPECT_THAT(send(seat, path, his).status, ::testing::AnyOf(200, 400, 403, 422)) << path;
        }
    }
    EXPECT_EQ(tablesOf(file), before);
    EXPECT_EQ(bytesOf(file).find(host->tokenOf("Left")), std::string::npos);
    EXPECT_EQ(send("Left", "do", volley).status, 200);
}

TEST_F(Phones, NothingThatASeatIsSentChangesWithWhatItMayNotKnow) {
    const auto everything = [&](const std::string& seat) {
        std::vector<std::string> bodies;
        bodies.reserve(gets.size());
        for (const std::string& path : gets) {
            bodies.push_back(send(seat, path, {}).body);
        }
        bodies.push_back(send(seat, "odds", host->volley(seat, "odds")).body);
        return bodies;
    };
    const std::vector<std::string> his = everything("Left");
    const std::vector<std::string> everyones = everything("Public");
    everything("Parliament");
    for (const char* secret :
         {"do set side=Parliament field=command-points value=9", "do set unit=Redcoats field=morale value=55",
          "do note text=Ambush", "undo", "undo"}) {
        text(secret);
        EXPECT_TRUE(everything("Left") == his) << secret;
        EXPECT_TRUE(everything("Public") == everyones) << secret;
    }
    EXPECT_EQ(host->signals[host->tokenOf("Left")] + host->signals[host->tokenOf("Public")], 0);
    EXPECT_GT(host->signals[host->tokenOf("Parliament")], 0);
}

TEST_F(Phones, ARequestThatIsSentTwiceIsDoneOnceAndAnsweredAlikeEvenAfterARestart) {
    text("do set side=Parliament field=morale-aid value=never");
    const Json volley = host->volley("Left", "once");
    const HttpReply first = send("Left", "do", volley);
    ASSERT_EQ(first.status, 200);
    const std::string after = tablesOf(file);
    EXPECT_EQ(send("Left", "do", volley).body, first.body);
    host = std::make_unique<Host>(file);
    EXPECT_EQ(send("Left", "do", volley).body, first.body);
    EXPECT_EQ(tablesOf(file), after);
}

TEST_F(Phones, OfTwoPlayersWhoFireOneUnitTheSecondIsToldSoAndTheMomentStands) {
    const Json second = host->volley("Right", "two", "Outriders");
    ASSERT_EQ(send("Left", "do", host->volley("Left", "one", "Outriders")).status, 200);
    answerTheStake();
    const HttpReply refused = send("Right", "do", second);
    EXPECT_EQ(refused.status, 422);
    EXPECT_THAT(refused.body, HasSubstr("already fired"));
}

TEST_F(Phones, WhatWasMeantForBeforeAnUndoOrACardIsStale) {
    send("Left", "do", host->volley("Left", "one"));
    const Json question = host->view("Parliament")["pending"]["question"]["id"];
    text("cancel");
    send("Left", "do", host->volley("Left", "again"));
    EXPECT_EQ(send("Parliament", "answer", {{"id", "late"}, {"question", question}, {"value", "10"}}).status,
              409);
    answerTheStake();
    for (const char* command : {"undo", "do draw --cards royalist-fire"}) {
        const Json volley = host->volley("Right", command, "Whitecoats");
        text(command);
        EXPECT_EQ(send("Right", "do", volley).status, 409) << command;
    }
}

TEST_F(Phones, WithApprovalNothingIsRolledUntilTheRefereeAllowsIt) {
    text("seats --approval on");
    EXPECT_THAT(send("Left", "do", host->volley("Left", "one")).body,
                AllOf(HasSubstr("Waiting for the referee"), Not(HasSubstr("Rolled"))));
    EXPECT_THAT(text("show"), HasSubstr("From Left. Fire: Firelocks, Redcoats, range 1"));
    text("answer refuse");
    EXPECT_TRUE(host->view("Left")["pending"].is_null());
    send("Left", "do", host->volley("Left", "two"));
    EXPECT_THAT(text("answer allow"), HasSubstr("Rolled"));
}

TEST_F(Phones, WhatIsMalformedForeignOrAFloodIsRefusedInASentence) {
    const std::string bearer = "Bearer " + host->tokenOf("Left");
    for (const std::string& body :
         {std::string("{"), std::string("[]"), std::string(R"({"id":"a","arguments":3})"),
          std::string(30000, '['), std::string(R"({"action":"fire"})")}) {
        EXPECT_EQ(host->raw({"POST", "/api/do", "127.0.0.1", "", bearer, body}).status, 400);
    }
    EXPECT_EQ(host->raw({"GET", "/api/view", "other.example", "", bearer}).status, 403);
    EXPECT_EQ(host->raw({"GET", "/api/view", "127.0.0.1", "http://other.example", bearer}).status, 403);
    EXPECT_FALSE(server::readHttpRequest("POST / HTTP/1.1\r\nContent-Length: 70000\r\n\r\n" +
                                         std::string(70000, 'x')));
    int sent = 0;
    while (sent < 100'000 && host->ask("", "view").status != 429) {
        ++sent;
    }
    EXPECT_LT(sent, 100'000);
    EXPECT_EQ(send("Left", "view", {}).status, 200);
}

TEST_F(Phones, ThePageIsSmall) {
    std::size_t bytes = 0;
    for (const char* part : {"/", "/page.js", "/page.css", "/icon.svg"}) {
        const HttpReply reply = host->raw({"GET", part, "127.0.0.1"});
        EXPECT_EQ(reply.status, 200);
        bytes += reply.body.size();
    }
    EXPECT_LT(bytes, 200'000);
}

}  // namespace
}  // namespace adjutant::testing

#include "desk/controller.h"

#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

using TableOnShow = CampaignTest;

TEST_F(TableOnShow, CanBeLeftWhileItsEndWaitsForThePlayersDice) {
    text("new --seed 1 --sample two-bridges");
    text("do set field=dice value=players");
    text("do begin --auto place=Altbruck");
    text("do begin --auto place=Neubruck");
    text("do damage amount=4 unit=d5");
    Controller controller(file);
    const PlaceId other = controller.view().battles.front().place;
    controller.perform(requestFor("end winner=draw place=Neubruck --wait"));
    ASSERT_NE(controller.question(), nullptr);
    controller.showTable(other);
    controller.perform(requestFor("damage unit=e1 amount=1"));
    EXPECT_EQ(controller.table(), other);
    EXPECT_EQ(controller.question(), nullptr);
    EXPECT_EQ(controller.snapshot().waiting.size(), 1);
}

}  // namespace
}  // namespace adjutant::testing

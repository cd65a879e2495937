// Usage: node walk_a_v.mjs LINK
// Walks a V and sends it to the game at the link. tests/app/capture_test.cpp runs it and checks what came.

import { Chromium } from "./chromium.mjs";
import { Phone } from "./phone.mjs";

const link = process.argv[2];
const browser = new Chromium();
try {
  const phone = await Phone.open(browser, link);
  const checkpoint = async (east, north, count) => {
    await phone.standAt(east, north);
    await phone.sees("Add checkpoint");
    await phone.tap("#act");
    await phone.sees(`${count} point`);
  };

  await phone.picture("setup");
  await phone.tap("[name=holes][value=button]");
  await phone.tap("#start");
  await phone.sees("Looking for GPS");
  await phone.picture("no-fix");
  await checkpoint(0, 0, 1);
  await phone.reload();
  await phone.sees("1 point");

  await phone.setOffline(true);
  console.log("Out of reach");
  await phone.tap("#cover");
  await phone.tap("#up");
  await checkpoint(15, -30, 2);
  await phone.picture("checkpoint");
  await phone.tap("#cover");
  await phone.tap("#enemies input", 0.99);
  await checkpoint(30, 0, 3);
  await phone.tap("#finish");
  await phone.picture("finished");
  await phone.type("#name", "Zoë's <b>V</b>");
  await phone.tap("#send");
  await phone.sees("out of reach");
  await phone.picture("offline");

  console.log("Back in reach");
  await phone.setOffline(false);
  await phone.sees("“Zoë's <b>V</b>” is in the game's gallery");
  await phone.picture("sent");

  await phone.run("location.hash = 'BAD'");
  await phone.type("#name", " again");
  await phone.tap("#send");
  await phone.sees("This link is not the game's");
  await phone.picture("refused");
  await phone.close();
} finally {
  await browser.close();
}

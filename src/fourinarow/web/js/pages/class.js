import { knownNames } from "../account/names.js";
import { places } from "../account/places.js";
import { isPupil } from "../account/profiles.js";
import { parameter } from "../platform/address.js";
import { ownClass } from "../records/classes.js";
import { ownTable } from "../records/table.js";
import { showClassmates } from "../views/class/classmates.js";
import { watchClass } from "../views/class/invitations.js";
import { connectTablet, showTablet } from "../views/class/tablet.js";
import { startPage } from "../views/masthead.js";

/** Here a child is waiting to be asked. */
const WAITING_POLL_MS = 4000;

const isToPlay = () => isPupil() && parameter("to") === "play";

startPage(() => (isToPlay() ? showClassmates() : showTablet()), {
  needs: [ownTable, ownClass, knownNames, places],
  connect: (show) => (isToPlay() ? watchClass(show, WAITING_POLL_MS) : connectTablet()),
});

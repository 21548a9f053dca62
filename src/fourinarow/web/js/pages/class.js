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

const isToPlay = () => isPupil() && parameter("to") === "play";

startPage(() => (isToPlay() ? showClassmates() : showTablet()), {
  needs: [ownTable, ownClass, knownNames, places],
  connect: (show) => (isToPlay() ? watchClass(show) : connectTablet()),
});

import { drawDiagrams } from "../diagram.js";
import { keepForOffline } from "../offline.js";

drawDiagrams();
keepForOffline();

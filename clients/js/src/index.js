export { Dialogue } from "./dialogue.js";
export { KgsimError } from "./connection.js";
export { Service, connect } from "./service.js";
export { World } from "./world.js";

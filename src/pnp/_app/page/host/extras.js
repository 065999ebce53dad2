// What a host adds to the home screen: here, nothing. Another puts its own file in this one's place.

/** @import { Child } from "../shell/dom.js" */

/** On a bundled board's card. @type {(id: string, name: string) => Child} */
export const kits = () => null;

/** Above the boards. @type {() => Child} */
export const notice = () => null;

/** Below them. @type {() => Child} */
export const footer = () => null;

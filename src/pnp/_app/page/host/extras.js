// Lets a host add things to the page. The local host adds nothing, and the site replaces this file.

/** @import { Child } from "../shell/dom.js" */

/** This stands above the boards on the home screen. @type {() => Child} */
export const notice = () => null;

/** This stands below the boards. @type {() => Child} */
export const footer = () => null;

/** These may open over any screen. @type {() => Child} */
export const dialogs = () => null;

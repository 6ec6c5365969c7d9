export { CATALOGUE, lookUp } from "../rulesets/catalogue.js";

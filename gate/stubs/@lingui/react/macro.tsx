export { Text as Plural, Text as Select, Text as SelectOrdinal, Text as Trans } from "../../_children";

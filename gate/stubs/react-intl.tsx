export { Children as IntlProvider, Text as FormattedDate, Text as FormattedMessage } from "./_children";
export { Text as FormattedNumber, Text as FormattedRelativeTime, Text as FormattedTime } from "./_children";

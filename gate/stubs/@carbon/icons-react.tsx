// Older versions also show an icon that has a title.
const isNamed = (props) => props["aria-label"] || props["aria-labelledby"] || props.title;

export const anyExport = (props) => (isNamed(props) ? <svg {...props} role="img" /> : <svg {...props} aria-hidden />);

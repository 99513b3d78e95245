import Link from "./link";

export default (props) => <Link legacyBehavior {...props} />;

export default (props) => <img {...props} />;

export default (props) => <textarea {...props} />;

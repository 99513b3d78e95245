export default (props) => <form {...props} />;

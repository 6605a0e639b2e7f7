// Where the engine runs. `judge serve` answers "server" here, and `judge site --engine` writes "browser".
export default null;

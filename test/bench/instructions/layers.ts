/** The first pattern that matches names the layer. A function that V8 has inlined counts as its caller. */
const LAYERS = {
  'game and rules': /dist\/(server\/game|shared)\//,
  validation: /node_modules\/valibot\//,
  'rooms and fan-out': /dist\/server\/(rooms|presence|trials)\//,
  'sockets and limits': /dist\/server\/(sockets|limits)\/|bench\/relay/,
  metrics: /dist\/server\/metrics|node_modules\/prom-client\//,
  'store, JavaScript':
    /dist\/server\/store\/|node_modules\/(libsql|@?ioredis|redis-|denque|standard-as-callback)/,
  'SQLite and its binding': /@libsql\/|napi_|v8impl::/,
  'Socket.IO and ws': /node_modules\//,
  "Node's JavaScript": /^JS:.* node:/,
  JSON: /Json/,
  "V8's built-ins": /^(Builtin|BytecodeHandler|RegExp)|Builtins_/,
  "V8's runtime": /v8::/,
  'libc and libstdc++': /\/(libc|libm|libstdc\+\+|ld-linux)[.-]/,
  'Node and libuv': /./,
};

export const LAYER_NAMES = Object.keys(LAYERS);

export const layerOf = (place) => LAYER_NAMES.find((name) => LAYERS[name].test(place));

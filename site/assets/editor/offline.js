// Every page of a site that was built with the engine loads this.
navigator.serviceWorker?.register(new URL("../../sw.js", import.meta.url)).catch(console.warn);

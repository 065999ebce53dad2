// Asking the server, which knows all the rules.

export async function send(route, options) {
  let response;
  try {
    response = await fetch(`/_private/${route}`, options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Error("The editor is not running. Your work is kept here: start pnp edit again.");
  }
  if (response.ok) return response;
  throw Object.assign(new Error((await response.json()).error), { status: response.status });
}

export const post = (route, body, signal) =>
  send(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });

export const ask = async (route, body, signal) => (await post(route, body, signal)).json();

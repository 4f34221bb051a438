import { follow, request } from "./degoya.js";

const $ = (id) => document.getElementById(id);
const complain = (error) => ($("problem").textContent = error.message);
let seat = JSON.parse(sessionStorage.getItem("seat"));

// `append` makes text of a string, so nothing that people wrote becomes markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function command(path, body) {
  $("problem").textContent = "";
  return request(seat, `/campaigns/${seat.campaign_id}${path}`, { body }).catch(complain);
}

function meddleButtons({ id, name, abilities }) {
  return abilities.map((ability) => {
    const onclick = () => command("/moves/meddling", { character_id: id, ability: ability.id });
    return element("button", { onclick }, `${name} meddles with ${ability.name}`);
  });
}

function promptForm(prompt) {
  const type = prompt.max_choices > 1 ? "checkbox" : "radio";
  const choices = prompt.choices.map(({ id, label }) =>
    element("label", {}, element("input", { type, name: "choices", value: id }), label),
  );
  const text = element("input", { name: "text", ariaLabel: prompt.name });
  const onsubmit = (event) => {
    event.preventDefault();
    const choices = new FormData(event.target).getAll("choices");
    command(`/prompts/${prompt.id}/answer`, { choices, text: text.value || undefined });
  };
  const send = element("button", {}, "Answer");
  return element("form", { onsubmit }, prompt.text, ...choices, text, send);
}

function draw(campaign) {
  $("title").textContent = campaign.name;
  $("waiting").textContent = campaign.clock.waiting_for;
  const able = campaign.characters.filter((character) => character.can_make_meddling_move);
  $("moves").replaceChildren(...able.flatMap(meddleButtons));
  const mine = campaign.prompts.filter((prompt) => prompt.can_answer);
  $("prompts").replaceChildren(...mine.map(promptForm));
}

async function play() {
  $("join").hidden = true;
  const campaign = await (await request(seat, `/campaigns/${seat.campaign_id}`)).json();
  draw(campaign);
  await follow(seat, campaign.version, (entry) => {
    $("log").append(...entry.events.map((event) => element("li", {}, event.text)));
    draw(entry.campaign);
  });
}

async function join({ server, code, name }) {
  const response = await request({ server }, "/invites/accept", { body: { code, name } });
  seat = { server, ...(await response.json()) };
  sessionStorage.setItem("seat", JSON.stringify(seat));
  await play();
}

$("join").onsubmit = (event) => {
  event.preventDefault();
  join(Object.fromEntries(new FormData(event.target))).catch(complain);
};
if (seat) play().catch(complain);

/** The slice, the form, the comparison and saving. */

import { button, h, icon, picker } from "../ui/dom";
import { onKeys } from "../ui/keys";
import type { Ask } from "./kernel";
import { Status } from "./status";
import type { Choice, Sight } from "./wire";

const SAVE = "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10";

export function textBox(label: string, attributes: Record<string, string> = {}) {
  const plain = { type: "text", spellcheck: "false", autocomplete: "off" };
  return h("input", { ...plain, "aria-label": label, title: label, ...attributes });
}

export class Controls {
  readonly status = new Status();
  readonly #title = h("div", { class: "ow-tensor-name" });
  readonly #slice = textBox("Slice", { class: "ow-slice", placeholder: "[0, :, 3:9]" });
  readonly #form = picker("Form", (form) => this.choose({ dequantized: form === "real" }));
  readonly #against = picker("Compare with", (index) =>
    this.choose({ against: this.#sight?.others[Number(index)] ?? null }),
  );
  readonly #tolerances = {
    atol: textBox("Absolute tolerance", { class: "ow-short" }),
    rtol: textBox("Relative tolerance", { class: "ow-short" }),
  };
  readonly #tolerance = h("div", { class: "ow-fields" });
  readonly #file = textBox("File", { class: "ow-slice" });
  readonly #saving = h("div", { class: "ow-toolbar", hidden: "" });
  readonly element = h("div");
  #sight?: Sight;

  constructor(private readonly ask: Ask) {
    const slice = this.#slice;
    slice.title = "A slice such as [0, :, 3:9]. Enter shows it.";
    this.#commit(slice, () => ({ slice: slice.value }));
    for (const [name, box] of Object.entries(this.#tolerances)) {
      // What is no number goes as it is, so that the kernel's complaint can quote it.
      this.#commit(box, () => ({ [name]: Number.isFinite(+box.value) ? +box.value : box.value }));
      this.#tolerance.append(h("label", {}, name, box));
    }
    const toggle = () => {
      this.#saving.hidden = !this.#saving.hidden;
      opener.ariaExpanded = `${!this.#saving.hidden}`;
      this.#file.value = `${this.#sight?.name.replace(/[^\w.-]+/g, "_")}.npy`;
      this.#file.focus();
    };
    const save = async (sliced: boolean) => {
      if (await this.status.follow(ask({ do: "save", path: this.#file.value, sliced }))) toggle();
    };
    const names = { "aria-label": "Save as .npy", title: "Save as .npy" };
    const opener = button({ class: "ow-icon", ...names }, toggle, icon(SAVE));
    onKeys(this.#file, { Enter: () => save(false), Escape: toggle });
    this.#saving.append(
      h("label", {}, "File on the kernel's machine", this.#file),
      button({ class: "ow-button" }, () => save(false), "Save tensor"),
      button({ class: "ow-button" }, () => save(true), "Save slice"),
    );
    const fields = [h("label", {}, "Slice", slice), this.#form.element, this.#against.element];
    const bar = h("div", { class: "ow-toolbar" }, this.#title, ...fields, this.#tolerance, opener);
    this.element.append(bar, this.#saving, this.status.element);
  }

  async choose(changes: Partial<Choice>): Promise<boolean> {
    const worked = await this.status.follow(this.ask({ do: "choose", changes }));
    if (!worked && this.#sight) this.#showPickers(this.#sight);
    return worked;
  }

  show(sight: Sight): void {
    const before = this.#sight;
    this.#sight = sight;
    const about = `${sight.dtype} ${sight.shape.join("×") || "scalar"}`;
    this.#title.title = [sight.name, about, sight.scheme].join("\n").trim();
    const detail = [about, sight.scheme].filter(Boolean).join(" · ");
    this.#title.replaceChildren(h("strong", {}, sight.name), " ", detail);
    for (const [name, box] of Object.entries({ slice: this.#slice, ...this.#tolerances })) {
      const key = name as keyof Choice;
      // What is being typed stays, unless the value itself has changed.
      if (before?.[key] !== sight[key] || !box.matches(":focus")) box.value = `${sight[key]}`;
      box.ariaInvalid = "false";
    }
    this.#showPickers(sight);
    this.status.say(sight.note ?? "");
  }

  #showPickers({ scheme, canBeRaw, dequantized, others, against }: Sight): void {
    const forms = Object.entries({ real: "Dequantized", raw: "Raw" });
    this.#form.show(forms, dequantized ? "real" : "raw");
    Object.assign(this.#form.element, { hidden: !scheme, disabled: !canBeRaw });
    const options = others.map((name, index): [string, string] => [`${index}`, `Minus ${name}`]);
    const current = against === null ? -1 : others.indexOf(against);
    this.#against.show([["-1", "No comparison"], ...options], `${current}`);
    this.#against.element.hidden = !others.length;
    this.#tolerance.hidden = against === null;
  }

  #commit(box: HTMLInputElement, changes: () => Partial<Choice>): void {
    box.addEventListener("change", async () => {
      box.ariaInvalid = `${!(await this.choose(changes()))}`;
    });
  }
}

#!/usr/bin/env bash
# paint_reliefs.sh SCUMBLE SCRATCH_FOLDER
# Paints the pictures of the relief examples, from what make_assets has left in that folder.
set -euo pipefail
scumble=$1 scratch=$2
here=$(dirname "${BASH_SOURCE[0]}")
examples=$here/../examples
pictures=$examples/pictures
mkdir -p "$pictures"

# paint NAME.EXT PIXEL_FORMAT ARGS...
paint() {
  "$scumble" render "${@:3}" -o "$scratch/painted.png" --overwrite
  keep "$scratch/painted.png" "$1" "$2"
}
keep() { ffmpeg -loglevel error -y -i "$1" -vf "${4-null}" -pix_fmt "$3" -q:v 4 -pred mixed "$pictures/$2"; }

lake() {
  local hours=("$scratch"/lake-{dawn,dusk}-{dark,lit}.png) hour
  # All four are loaded each time, and one is shown, so that each gets the same strokes.
  local easel=(--normals "$scratch/lake-normals.png" --height "$scratch/lake-depth.png" --size 1600x900
    --style "$here/lake-strokes.json" --set relight.basis=bilinear --set relief.shadows=0 --set 'relight.range=0,1')
  for hour in dawn:0 dusk:100; do
    paint "lake-${hour%:*}-dark.jpg" yuvj420p "${easel[@]}" --set "relight.time=${hour#*:}" --shade "${hours[@]}" --set light.strength=0
    paint "lake-${hour%:*}-lit.jpg" yuvj420p "${easel[@]}" --set "relight.time=${hour#*:}" --shade "${hours[@]}"
  done
  # The normals are painted too, so that light falls stroke by stroke.
  paint lake-normals.jpg yuvj444p "${easel[@]}" --shade "$scratch"/lake-normals.png{,,} "${hours[3]}" --set overall.variation=15
  keep "$scratch/lake-depth.png" lake-depth.png gray
  keep "$scratch/lake-water.png" lake-water.png gray gblur=sigma=1.5
}

glass() {
  local easel=("$examples/still-life.scumble" --add "$scratch/glassware.obj" --size 1600x900
    --set camera.yaw=4 --set camera.pitch=19 --set camera.distance=2.35 --set 'camera.pivot=0.02,-0.035,0.35'
    --set edges.looseness=22)
  local even=(--light '0,0.6,0.8' --set shading.shadows=0 --set shading.highlight=0 --set shading.occlusion=70)
  paint glass-dark.jpg yuvj420p "${easel[@]}" "${even[@]}" --set 'shading.ramp=#201830,#585078' --set shading.reflection=15 \
    --set 'backdrop.sky=#181c2c' --set 'backdrop.cloud=#342c38'
  paint glass-lit.jpg yuvj420p "${easel[@]}" "${even[@]}" --set 'shading.ramp=0:#886878,50:#e8c8a8,80:#fff8e4'
  paint glass-background.jpg yuvj420p "${easel[@]}" "${even[@]}" --set models.glassware.visible=false
  "$scumble" render "${easel[@]}" --view normal --size 3200x1800 -o "$scratch/normals.png" --overwrite
  keep "$scratch/normals.png" glass-normals.png rgb24 scale=1600:-1:flags=area
  paint glass-depth.png gray "${easel[@]}" --view depth
  paint glass-mask.png ya8 "${easel[@]}" --style relit --transparent --supersample 2 --set layers.paint.only=glassware \
    --set 'layers.paint.color.value=100,100' --set 'layers.paint.color.saturation=0,0'
  paint glass-window.jpg yuvj420p --shade "$scratch"/window.png{,} --style gouache
}

island() {
  keep "$scratch/island-heights.png" island-heights.png gray16be extractplanes=r
  keep "$scratch/island-sheet.png" island-sheet.jpg yuvj444p
}

for example in ${3-lake glass island}; do "$example"; done

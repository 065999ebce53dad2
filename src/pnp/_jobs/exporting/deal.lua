-- Deals the face-down cards afresh, once: a game that is saved keeps its deal.

function onLoad(state)
    local deal = JSON.decode(state)
    local spots = deal.spots
    math.randomseed(os.time())
    for _, guid in ipairs(deal.cards) do
        local card = getObjectFromGUID(guid)
        local spot = table.remove(spots, math.random(#spots))
        card.setPosition({spot[1], card.getPosition().y, spot[2]})
    end
end

function onSave()
    return '{"cards": [], "spots": []}'
end
